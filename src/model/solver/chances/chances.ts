import type { Budget } from '../budget.ts';
import { CLUE, MINE, SAFE, UNKNOWN, type Knowledge } from '../knowledge.ts';
import { countSolutions, type SolutionCounts } from './solution-counts.ts';
import { combine } from './combination.ts';
import { sweepBackwards } from './sweep.ts';

export interface Chances {
  /** By cell, and null for a clue. A covered cell has 0 or 1 only when that is certain. */
  readonly ofMine: readonly (number | null)[];
  /** The logarithm of how many layouts fit. They are all equally likely. */
  readonly logLayouts: number;
  readonly solutions: SolutionCounts;
}

/** The exact chances, or null if no layout fits. It settles `knowledge` on the way. */
export function chancesOf(knowledge: Knowledge, budget: Budget): Chances | null {
  const solutions = countSolutions(knowledge, budget);
  if ('brokenClue' in solutions) return null;
  const { partCounts, outsideCount } = solutions;
  const combination = combine(partCounts, outsideCount, knowledge.minesLeft, budget);
  if (!combination) return null;

  const { states } = knowledge;
  // Every unknown cell starts as an outside one, and the sweeps then write over their own.
  const byState: Record<number, number | null> = {
    [UNKNOWN]: combination.outsideChance,
    [MINE]: 1,
    [SAFE]: 0,
    [CLUE]: null,
  };
  const ofMine = new Array<number | null>(states.length);
  for (let cell = 0; cell < states.length; cell++) ofMine[cell] = byState[states[cell]!]!;
  partCounts.forEach((counts, part) => sweepBackwards(counts, combination.weights[part]!, ofMine));
  return { ofMine, logLayouts: combination.logLayouts, solutions };
}
