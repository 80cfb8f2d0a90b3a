import type { Budget } from '../budget.ts';
import { settle } from '../deduction.ts';
import type { Knowledge } from '../knowledge.ts';
import { frontierOf } from './frontier.ts';
import { sweepForwards, type Tally } from './sweep.ts';

/** Every way to meet the clues, before the mine count has had its say. */
export interface SolutionCounts {
  readonly tallies: readonly Tally[];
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
  const tallies: Tally[] = [];
  for (const part of parts) {
    const tally = sweepForwards(part, budget);
    if (!tally) return { brokenClue: part.clues[0]!.cell };
    tallies.push(tally);
  }
  return { tallies, outside };
}

/** The fewest and the most mines that the unknown cells can hold. */
export function mineRange({ tallies, outside }: SolutionCounts): { least: number; most: number } {
  return {
    least: tallies.reduce((sum, { least }) => sum + least, 0),
    most: tallies.reduce((sum, { least, ways }) => sum + least + ways.length - 1, outside.length),
  };
}
