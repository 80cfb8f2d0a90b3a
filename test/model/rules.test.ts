import { map } from 'rxjs';
import { test } from 'vitest';
import { DIGITS, FACES, STATUSES } from '../../src/model/marbles/letters.ts';
import { chord, gameOn, mark, reveal } from '../support/games.ts';
import { marbles } from '../support/marbles.ts';

const countOpened = map(({ effect }) => (effect.kind === 'open' ? effect.cells.length : 0));

test(
  'a zero floods as far as the numbers, and no further than the edge',
  marbles(({ hot, expectObservable }) => {
    const move$ = hot('-a-b', { a: reveal(0), b: reveal(4) });
    const opened = '   -6-1';
    const game = gameOn('...*.-.....');
    move$.subscribe((move) => game.play(move));
    const opened$ = game.turn$.pipe(countOpened);
    expectObservable(opened$).toBe(opened, DIGITS);
  }),
);

test(
  'a flag and a question mark both guard their cell',
  marbles(({ hot, expectObservable }) => {
    const move$ = hot('-m-r-m-r-m-r', { m: mark(0), r: reveal(0) });
    const face = '     cf---q---c-1';
    const game = gameOn('.*.');
    move$.subscribe((move) => game.play(move));
    const { face$ } = game.cells[0];
    expectObservable(face$).toBe(face, FACES);
  }),
);

test(
  'a chord waits for its flags, and then trusts them',
  marbles(({ hot, expectObservable }) => {
    const move$ = hot('-r-c-m-c', { r: reveal(1), c: chord(1), m: mark(2) });
    const status = '   rp-----l';
    const game = gameOn('*..');
    move$.subscribe((move) => game.play(move));
    expectObservable(game.status$).toBe(status, STATUSES);
  }),
);
