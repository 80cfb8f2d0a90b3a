import { map, tap } from 'rxjs';
import { expect, test } from 'vitest';
import {
  clickMovesOf,
  fingerMovesOf,
  flagModeOf,
  flagSwitchOf,
} from '../../../src/model/input/pointers.ts';
import { gameOn, mark, reveal } from '../../support/games.ts';
import { BOOLEANS, marbles } from '../../support/marbles.ts';

const GESTURES = { t: { kind: 'tap', cell: 0 }, l: { kind: 'long-press', cell: 0 } };
const ENDINGS = { u: 'lift', p: 'pan' };
const KINDS = { r: 'reveal', m: 'mark', b: 'flag' };

test(
  'what is switched while another scene has the board is put back',
  marbles(({ hot, expectObservable }) => {
    const press$ = hot(' -p---p---');
    const isLive$ = hot('t--f---t-', BOOLEANS);
    const expected = '   ft---f-t-';
    expectObservable(flagSwitchOf(press$, isLive$)).toBe(expected, BOOLEANS);
  }),
);

test(
  'flag mode waits for the first reveal of each game',
  marbles(({ hot, expectObservable }) => {
    const isOn$ = hot('  f-t--------', BOOLEANS);
    const status$ = hot('r----p--r--', { r: 'ready', p: 'playing' });
    const expected = '   f----t--f--';
    expectObservable(flagModeOf(isOn$, status$)).toBe(expected, BOOLEANS);
  }),
);

test(
  'flag mode makes a click on a covered cell a mark, and leaves an open cell its chord',
  marbles(({ hot, expectObservable }) => {
    const moves = { r: reveal(0), m: mark(0), o: reveal(1) };
    const flagMode$ = hot('f---t----', BOOLEANS);
    const click$ = hot('   --r---r-o', moves);
    const expected = '     --r---m-o';
    expectObservable(clickMovesOf(click$, flagMode$, (cell) => cell === 1)).toBe(expected, moves);
  }),
);

test(
  'it does the same to a tap',
  marbles(({ hot, expectObservable }) => {
    const flagMode$ = hot('f---t--', BOOLEANS);
    const gesture$ = hot(' --t---t', GESTURES);
    const expected = '     --r---m';
    const move$ = fingerMovesOf(gesture$, hot('-'), flagMode$, gameOn('.*.'));
    expectObservable(move$.pipe(map(({ kind }) => kind))).toBe(expected, KINDS);
  }),
);

test(
  'a pan takes back the mark of a long press, and in flag mode the reveal waits for the lift',
  marbles(({ hot, expectObservable }) => {
    const flagMode$ = hot('f---------t--------', BOOLEANS);
    const gesture$ = hot(' -l---l-----l---l---', GESTURES);
    const ending$ = hot('  ---u---p-----u---p-', ENDINGS);
    const expected = '     -m---m-b-----r-----';
    const game = gameOn('.*.');
    game.play(mark(0));
    const move$ = fingerMovesOf(gesture$, ending$, flagMode$, game);
    expectObservable(move$.pipe(map(({ kind }) => kind))).toBe(expected, KINDS);
  }),
);

test.each([
  ['none', 0, true],
  ['flag', 1, true],
  ['question', 2, true],
  ['none', 0, false],
  ['flag', 1, false],
])('a rest before a pan leaves the mark "%s" as it was', (before, marks, questionMarks) => {
  const game = gameOn('.*.', { rules: { questionMarks } });
  for (let count = 0; count < marks; count++) game.play(mark(0));
  const seen = [];
  marbles(({ hot }) => {
    fingerMovesOf(hot('-l', GESTURES), hot('--p', ENDINGS), hot('f', BOOLEANS), game)
      .pipe(tap((move) => game.play(move)))
      .subscribe(() => seen.push(game.cells[0].mark));
  })();
  expect(game.rules.questionMarks).toBe(questionMarks);
  expect(seen[0]).not.toBe(before);
  expect(seen.at(-1)).toBe(before);
});
