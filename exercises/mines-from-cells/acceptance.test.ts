import { expect, test } from 'vitest';
import {
  collect,
  LEAK,
  leaksOf,
  listenersOf,
  mark,
  MIDDLE,
  minesOf,
  newGame,
  reveal,
  SEEDS,
} from '../games.ts';
import { minesLeftOf } from './mines-from-cells.ts';

/** The most subscriptions that feed any one subscriber, from the cells down. */
function widestNodeOf(cells) {
  const widths = new Map();
  const subscribers = new Set(listenersOf(cells.map(({ mark$ }) => [mark$])));
  // The loop also reaches the subscribers that it adds.
  for (const { destination } of subscribers) {
    if (!destination) continue;
    widths.set(destination, (widths.get(destination) ?? 0) + 1);
    subscribers.add(destination);
  }
  return Math.max(...widths.values());
}

test.each(SEEDS)('game %i agrees with minesLeft$, before the mines are laid and after', (seed) => {
  const game = newGame(seed);
  const [ours, theirs] = [minesLeftOf(game), game.minesLeft$].map(collect);
  for (const move of [mark(0), mark(80), mark(0), reveal(MIDDLE)]) game.play(move);
  for (const cell of [...minesOf(game), 0, 0, 80]) game.play(mark(cell));
  expect(ours).toEqual(theirs);
});

test('on 30 × 30, no node has more than 16 streams', () => {
  const game = newGame(1, { columns: 30, rows: 30, mines: 200 });
  const counts = collect(minesLeftOf(game));
  game.play(mark(899));
  expect(counts).toEqual([200, 199]);
  expect(widestNodeOf(game.cells), 'Streams at the widest node').toBeLessThanOrEqual(16);
});

test('the inputs are released when the output is unsubscribed from', () => {
  expect(leaksOf(minesLeftOf), LEAK).toBe(0);
});
