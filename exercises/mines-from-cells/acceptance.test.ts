import { expect, test, vi } from 'vitest';
import { collect, leaksOf, mark, MIDDLE, minesOf, newGame, reveal, SEEDS } from '../games.ts';
import { minesLeftOf } from './mines-from-cells.ts';

const widths = vi.hoisted(() => []);
vi.mock('rxjs', async (original) => {
  const rxjs = await original();
  const combineLatest = (sources, ...rest) => {
    widths.push(Array.isArray(sources) ? sources.length : 1 + rest.length);
    return rxjs.combineLatest(sources, ...rest);
  };
  return { ...rxjs, combineLatest };
});

test.each(SEEDS)('game %i agrees with minesLeft$, before the mines are laid and after', (seed) => {
  const game = newGame(seed);
  const [ours, theirs] = [minesLeftOf(game), game.minesLeft$].map(collect);
  for (const move of [mark(0), mark(80), mark(0), reveal(MIDDLE)]) game.play(move);
  for (const cell of [...minesOf(game), 0, 0, 80]) game.play(mark(cell));
  expect(ours).toEqual(theirs);
});

test('on 100 × 100, no combineLatest is wider than 16', () => {
  const game = newGame(1, { columns: 100, rows: 100, mines: 2000 });
  widths.length = 0;
  const counts = collect(minesLeftOf(game));
  game.play(mark(9999));
  expect(counts).toEqual([2000, 1999]);
  expect(Math.max(...widths)).toBeLessThanOrEqual(16);
});

test('the inputs are released when the output is unsubscribed from', () => {
  expect(leaksOf(minesLeftOf)).toBe(0);
});
