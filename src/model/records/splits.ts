import type { GameRecord } from '../record.ts';
import { anatomyOf } from './measures.ts';
import { replay } from './replay.ts';

/** When a game solved its first 3BV, its second, and so on. They say nothing of where. */
export function splitsOf(record: GameRecord): number[] {
  if (!record.layout) return [];
  const openedAt = new Map<number, number>();
  replay(record, undefined, ({ turn$ }) => {
    turn$.subscribe(({ move, effect }) => {
      if (effect.kind === 'open') for (const cell of effect.cells) openedAt.set(cell, move.at);
    });
  });
  const { openings, loneCells } = anatomyOf(record.layout);
  return [...openings, ...loneCells.map((cell) => [cell])]
    .map((cells) => Math.max(...cells.map((cell) => openedAt.get(cell) ?? Infinity)))
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
}

/** The same course in more splits or fewer. The last one stays, and so does the first if it can. */
export function resampled(splits: readonly number[], count: number): number[] {
  return Array.from({ length: count }, (_, index) => {
    const place = count > 1 ? (index * (splits.length - 1)) / (count - 1) : splits.length - 1;
    const [before, after] = [splits[Math.floor(place)]!, splits[Math.ceil(place)]!];
    return before + (after - before) * (place % 1);
  });
}
