import { Budget, unlessTooComplex } from '../budget.ts';
import { countSolutions } from '../chances/solution-counts.ts';
import { combine } from '../chances/combination.ts';
import { Knowledge } from '../knowledge.ts';
import { showingOnly, type VisibleBoard } from '../visible-board.ts';

/** What is to be proved, and whether the proof may use the mine count. */
export interface Claim {
  readonly cell: number;
  readonly isMine: boolean;
  readonly usesMineCount: boolean;
}

const STEPS_PER_TRIAL = 200_000;
const STEPS_IN_ALL = 3_000_000;

/**
 * Drops from `clues`, which prove the claim with the help of `kept`, all that it can do without.
 * It tries the last first, in blocks that halve. Past its budget it keeps the rest, so the answer
 * is always a proof.
 */
export function fewestClues(
  board: VisibleBoard,
  claim: Claim,
  clues: readonly number[],
  kept: readonly number[] = [],
): number[] {
  let needed = [...clues];
  let stepsLeft = STEPS_IN_ALL;
  for (let block = 2 ** Math.floor(Math.log2(needed.length)); block >= 1; block /= 2) {
    for (let end = needed.length; end > 0 && stepsLeft > 0; end -= block) {
      const fewer = needed.toSpliced(Math.max(0, end - block), Math.min(block, end));
      const budget = new Budget(STEPS_PER_TRIAL);
      const shown = showingOnly(board, [...kept, ...fewer]);
      if (unlessTooComplex(() => proves(shown, claim, budget))) needed = fewer;
      stepsLeft -= budget.spent + board.numbers.length;
    }
  }
  return needed;
}

/** A claim is proved if no layout fits its opposite. */
function proves(
  board: VisibleBoard,
  { cell, isMine, usesMineCount }: Claim,
  budget: Budget,
): boolean {
  const knowledge = new Knowledge(board);
  knowledge.decide(cell, !isMine);
  const solutions = countSolutions(knowledge, budget);
  if ('brokenClue' in solutions) return true;
  const { partCounts, outsideCount } = solutions;
  return usesMineCount && !combine(partCounts, outsideCount, knowledge.minesLeft, budget);
}
