import { expect, test } from 'vitest';
import { marbles } from '../../test/support/marbles.ts';
import { collect, LEAK, leaksOf, mark, MIDDLE, minesOf, newGame, reveal } from '../games.ts';
import { wastedClicksOf } from './wasted-clicks.ts';

test(
  'a reveal of a flag (a) and a mark on an open cell (n) are wasted',
  marbles(({ hot, expectObservable }) => {
    const move$ = hot('-m-a-b-n', { m: mark(0), a: reveal(0), b: reveal(MIDDLE), n: mark(MIDDLE) });
    const expected = ' 0--1---2';
    const game = newGame();
    move$.subscribe((move) => game.play(move));
    expectObservable(wastedClicksOf(game.turn$)).toBe(expected, [0, 1, 2]);
  }),
);

test('a click after the end is refused, which is not wasted', () => {
  const game = newGame();
  const counts = collect(wastedClicksOf(game.turn$));
  game.play(reveal(MIDDLE));
  for (const mine of minesOf(game)) game.play(reveal(mine));
  expect(counts).toEqual([0]);
});

test('the inputs are released when the output is unsubscribed from', () => {
  expect(
    leaksOf(({ turn$ }) => wastedClicksOf(turn$)),
    LEAK,
  ).toBe(0);
});
