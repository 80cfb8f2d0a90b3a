import type { Budget } from '../budget.ts';
import { settle } from '../deduction.ts';
import type { Knowledge } from '../knowledge.ts';
import { frontierOf } from './frontier.ts';
import { sweepForwards, type PartCounts } from './sweep.ts';

/** Every way to meet the clues, before the mine count is taken into account. */
export interface SolutionCounts {
  readonly partCounts: readonly PartCounts[];
  /** How many unknown cells touch no clue. */
  readonly outsideCount: number;
}

/** Settles the easy cells and counts the rest, or names a clue where the numbers cannot be met. */
export function countSolutions(
  knowledge: Knowledge,
  budget: Budget,
): SolutionCounts | { brokenClue: number } {
  const brokenClue = settle(knowledge);
  if (brokenClue !== null) return { brokenClue };
  const { parts, outsideCount } = frontierOf(knowledge);
  const partCounts: PartCounts[] = [];
  for (const part of parts) {
    const counts = sweepForwards(part, budget);
    if (!counts) return { brokenClue: part.clues[0]!.cell };
    partCounts.push(counts);
  }
  return { partCounts, outsideCount };
}

/** The fewest and the most mines that the unknown cells can hold. */
export function mineRange({ partCounts, outsideCount }: SolutionCounts): {
  least: number;
  most: number;
} {
  const least = partCounts.reduce((sum, part) => sum + part.least, 0);
  const extra = partCounts.reduce((sum, { ways }) => sum + ways.length - 1, 0);
  return { least, most: least + extra + outsideCount };
}
