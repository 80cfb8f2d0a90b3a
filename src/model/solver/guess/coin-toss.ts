import type { Chances } from '../chances/chances.ts';
import type { Knowledge } from '../knowledge.ts';

/**
 * One of two cells that hold at most one mine, and that no number will ever tell apart. Either both
 * are safe or a coin must be tossed sooner or later. Tossing it now adds no risk, and shows a
 * number that may save another guess.
 */
export function coinToss(
  { neighbours }: Knowledge,
  { ofMine, census }: Chances,
): number | undefined {
  const isOnlySeenWith = (cell: number, twin: number): boolean =>
    neighbours[cell]!.every(
      (other) => other === twin || ofMine[other] === 1 || neighbours[twin]!.includes(other),
    );
  for (const { part } of census.tallies) {
    for (const { cells, clues } of part.groups) {
      if (!clues.some(({ mines }) => mines === 1)) continue;
      for (const cell of cells) {
        const isTwin = (other: number): boolean =>
          other !== cell && isOnlySeenWith(cell, other) && isOnlySeenWith(other, cell);
        if (cells.some(isTwin)) return cell;
      }
    }
  }
  return undefined;
}
