import { expect, test } from 'vitest';
import { neighboursOf } from '../../src/model/grid.ts';
import { LEAK, leaksOf, MIDDLE, newGame, reveal, safeCellsOf, SEEDS } from '../games.ts';
import { flagsOf } from './auto-flag.ts';

function provenMinesOf({ cells, field }) {
  const proven = cells.flatMap(({ face }, index) => {
    const closed = neighboursOf(field, index).filter((other) => !cells[other].clicked);
    return face === closed.length ? closed : [];
  });
  return [...new Set(proven)].sort((a, b) => a - b);
}

test.each(SEEDS)('in game %i each proven mine is marked once, and no move comes late', (seed) => {
  const game = newGame(seed);
  const marked = [];
  flagsOf(game).subscribe((move) => {
    // Without a limit, an answer that feeds on its own moves would hang the test.
    if (marked.push(move.cell) < 200) game.play(move);
  });
  let proven = [];
  for (let cell = MIDDLE; cell !== undefined; [cell] = safeCellsOf(game)) {
    game.play(reveal(cell));
    if (game.status === 'playing') proven = provenMinesOf(game);
    expect(marked.toSorted((a, b) => a - b)).toEqual(proven);
  }
  expect(proven.map((cell) => game.cells[cell].mark)).toEqual(proven.map(() => 'flag'));
  expect(proven).not.toEqual([]);
});

test('the inputs are released when the output is unsubscribed from', () => {
  expect(leaksOf(flagsOf), LEAK).toBe(0);
});
