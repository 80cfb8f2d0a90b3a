import { expect, test } from 'vitest';
import {
  collect,
  LEAK,
  leaksOf,
  mark,
  MIDDLE,
  minesOf,
  newGame,
  reveal,
  safeCellsOf,
  SEEDS,
} from '../games.ts';
import { cellsLeftOf } from './cells-left.ts';

test('a new game has 71 safe cells, though its mines are not laid yet', () => {
  expect(collect(cellsLeftOf(newGame()))).toEqual([71]);
});

test.each(SEEDS)('game %i counts down to 0, once a move, however many cells open', (seed) => {
  const game = newGame(seed);
  const counts = collect(cellsLeftOf(game));
  const expected = [71];
  for (let cell = MIDDLE; cell !== undefined; [cell] = safeCellsOf(game)) {
    game.play(reveal(cell));
    expected.push(safeCellsOf(game).length);
  }
  expect(counts).toEqual(expected);
});

test('a flag changes nothing, and nor does a mine that goes off', () => {
  const game = newGame();
  const counts = collect(cellsLeftOf(game));
  game.play(reveal(MIDDLE));
  game.play(mark(minesOf(game)[0]));
  game.play(reveal(minesOf(game)[1]));
  expect(counts).toEqual([71, safeCellsOf(game).length]);
});

test('the inputs are released when the output is unsubscribed from', () => {
  expect(leaksOf(cellsLeftOf), LEAK).toBe(0);
});
