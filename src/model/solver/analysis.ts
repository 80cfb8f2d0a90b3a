import { counted } from '../shared/words.ts';
import { Budget, CHANCES_STEPS, unlessTooComplex } from './budget.ts';
import { mineRange, countSolutions } from './chances/solution-counts.ts';
import { chancesOf, type Chances } from './chances/chances.ts';
import { TooComplexError } from './errors.ts';
import { Knowledge } from './knowledge.ts';
import { clueName } from './phrases.ts';
import { readPosition, type Position } from './position.ts';
import type { VisibleBoard } from './visible-board.ts';

/** Where every question about a position starts. */
export interface Analysis {
  readonly board: VisibleBoard;
  /** All that follows from one or two numbers at a time. */
  readonly knowledge: Knowledge;
  /** Undefined if they are too complex, which need not stop a simple deduction. */
  readonly chances: Chances | undefined;
}

/** Throws an error that names the cause if the position is malformed or contradictory. */
export function analyse(position: Position): Analysis {
  const board = readPosition(position);
  const knowledge = new Knowledge(board);
  const chances = unlessTooComplex(() => chancesOf(knowledge, new Budget(CHANCES_STEPS)));
  const minesFit = knowledge.minesLeft >= 0 && knowledge.minesLeft <= knowledge.unknownCells;
  if (chances === null || !minesFit) {
    throw new Error(`This position is contradictory: ${contradictionIn(board)}.`);
  }
  return { board, knowledge, chances };
}

/** The chances, for a question that cannot be answered without them. */
export function exactChances({ chances }: Analysis): Chances {
  if (!chances) throw new TooComplexError();
  return chances;
}

function contradictionIn(board: VisibleBoard): string {
  const knowledge = new Knowledge(board);
  const solutions = unlessTooComplex(() => countSolutions(knowledge, new Budget(CHANCES_STEPS)));
  if (solutions && 'brokenClue' in solutions) {
    return `no layout of mines fits ${clueName(board, solutions.brokenClue)} and the numbers near it`;
  }
  const { least, most } = solutions
    ? mineRange(solutions)
    : { least: 0, most: knowledge.unknownCells };
  const found = board.mines - knowledge.minesLeft;
  const count = `the mine count is ${board.mines}, but`;
  if (knowledge.minesLeft < least) return `${count} the numbers need at least ${found + least}`;
  if (knowledge.minesLeft > most) return `${count} there is room for at most ${found + most}`;
  return `${count} no layout with exactly ${counted(board.mines, 'mine')} fits the numbers`;
}
