import type { Budget } from '../budget.ts';
import { settle } from '../deduction.ts';
import type { Knowledge } from '../knowledge.ts';
import { frontierOf } from './frontier.ts';
import { sweepForwards, type PartCounts } from './sweep.ts';

/** Every way to meet the clues, before the mine count is taken into account. */
export interface SolutionCounts {
  readonly partCounts: readonly PartCounts[];
  /** The unknown cells that touch no clue. */
  readonly outside: readonly number[];
}

/** Settles the easy cells and counts the rest, or names a clue where the numbers cannot be met. */
export function countSolutions(
  knowledge: Knowledge,
  budget: Budget,
): SolutionCounts | { brokenClue: number } {
  const brokenClue = settle(knowledge);
  if (brokenClue !== null) return { brokenClue };
  const { parts, outside } = frontierOf(knowledge);
  const partCounts: PartCounts[] = [];
  for (const part of parts) {
    const counts = sweepForwards(part, budget);
    if (!counts) return { brokenClue: part.clues[0]!.cell };
    partCounts.push(counts);
  }
  return { partCounts, outside };
}

/** The fewest and the most mines that the unknown cells can hold. */
export function mineRange({ partCounts, outside }: SolutionCounts): {
  least: number;
  most: number;
} {
  return {
    least: partCounts.reduce((sum, { least }) => sum + least, 0),
    most: partCounts.reduce(
      (sum, { least, ways }) => sum + least + ways.length - 1,
      outside.length,
    ),
  };
}
