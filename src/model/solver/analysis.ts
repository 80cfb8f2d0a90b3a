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
    const { cause, brokenClue } = contradictionIn(board);
    throw Object.assign(new Error(`This position is contradictory: ${cause}.`), { brokenClue });
  }
  return { board, knowledge, chances };
}

/** The chances, for a question that cannot be answered without them. */
export function exactChances({ chances }: Analysis): Chances {
  if (!chances) throw new TooComplexError();
  return chances;
}

/** `brokenClue` is null if the mine count is at fault. */
function contradictionIn(board: VisibleBoard): { cause: string; brokenClue: number | null } {
  const knowledge = new Knowledge(board);
  const solutions = unlessTooComplex(() => countSolutions(knowledge, new Budget(CHANCES_STEPS)));
  if (solutions && 'brokenClue' in solutions) {
    const { brokenClue } = solutions;
    const cause = `no layout of mines fits ${clueName(board, brokenClue)} and the numbers near it`;
    return { cause, brokenClue };
  }
  const { least, most } = solutions
    ? mineRange(solutions)
    : { least: 0, most: knowledge.unknownCells };
  const found = board.mines - knowledge.minesLeft;
  let but = `no layout with exactly ${counted(board.mines, 'mine')} fits the numbers`;
  if (knowledge.minesLeft > most) but = `there is room for at most ${found + most}`;
  if (knowledge.minesLeft < least) but = `the numbers need at least ${found + least}`;
  return { cause: `the mine count is ${board.mines}, but ${but}`, brokenClue: null };
}
