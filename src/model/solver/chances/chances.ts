import type { Budget } from '../budget.ts';
import { MINE, type Knowledge } from '../knowledge.ts';
import { countSolutions, type SolutionCounts } from './solution-counts.ts';
import { combine } from './combination.ts';
import { sweepBackwards } from './sweep.ts';

export interface Chances {
  /** By cell, and 0 if open. A covered cell has 0 or 1 only when that is certain. */
  readonly ofMine: Float64Array;
  /** The logarithm of how many layouts fit. They are all equally likely. */
  readonly logLayouts: number;
  readonly solutions: SolutionCounts;
}

/** The exact chances, or null if no layout fits. It settles `knowledge` on the way. */
export function chancesOf(knowledge: Knowledge, budget: Budget): Chances | null {
  const solutions = countSolutions(knowledge, budget);
  if ('brokenClue' in solutions) return null;
  const { partCounts, outside } = solutions;
  const combination = combine(partCounts, outside.length, knowledge.minesLeft, budget);
  if (!combination) return null;

  const { states } = knowledge;
  const ofMine = new Float64Array(states.length);
  for (let cell = 0; cell < states.length; cell++) ofMine[cell] = +(states[cell] === MINE);
  for (const cell of outside) ofMine[cell] = combination.outsideChance;
  partCounts.forEach((counts, part) => sweepBackwards(counts, combination.weights[part]!, ofMine));
  return { ofMine, logLayouts: combination.logLayouts, solutions };
}
