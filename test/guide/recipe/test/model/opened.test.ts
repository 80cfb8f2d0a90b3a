import { test } from 'vitest';
import { openedCountsOf } from '../../src/model/opened/opened.ts';
import { gameOn, mark, reveal } from '../support/games.ts';
import { marbles } from '../support/marbles.ts';

test(
  'a flood counts all its cells, and a flag does not count',
  marbles(({ hot, expectObservable }) => {
    const moves = ' -a-m-b';
    const counts = '-3---1';
    const game = gameOn('...*.');
    hot(moves, { a: reveal(0), m: mark(3), b: reveal(4) }).subscribe((move) => game.play(move));
    expectObservable(openedCountsOf(game.turn$)).toBe(counts, { 1: 1, 3: 3 });
  }),
);
