import { fieldOf, minesIn, type Layout } from '../../minefield.ts';
import { Budget } from '../budget.ts';
import { chancesOf } from '../chances/chances.ts';
import { applyOneNumberRule, applyTwoNumberRule } from '../deduction.ts';
import { Knowledge, UNKNOWN } from '../knowledge.ts';
import { cellsWhere, coveredBoard } from '../visible-board.ts';
import { Candidate } from './candidate.ts';

/** With no more unknown cells than this, a player can be asked to try every arrangement. */
export const ENDGAME_CELLS = 16;

/** Whether a given board passes the test that every generated no-guess board has passed. */
export function needsNoGuess(layout: Layout, start: number): boolean {
  return isCleared(layout, start, ENDGAME_CELLS);
}

/** Whether `playFully` clears a layout. With no limit on the endgame, that is complete logic. */
export function isCleared(layout: Layout, start: number, endgameCells: number): boolean {
  const field = fieldOf(layout);
  const candidate = new Candidate(field, []);
  minesIn(layout).forEach((isMine, cell) => isMine && candidate.flip(cell));
  return playFully(firstClick(new Knowledge(coveredBoard(field)), start), candidate, endgameCells);
}

/** What a player knows on opening `start`, given `blank`, the knowledge of a covered board. */
export function firstClick(blank: Knowledge, start: number): Knowledge {
  const knowledge = new Knowledge(blank);
  knowledge.decide(start, false);
  return knowledge;
}

/**
 * Opens every cell that one or two numbers prove safe, and says whether that clears the board.
 * It reads from the candidate only the numbers of the cells that it opens.
 */
export function playSimply(knowledge: Knowledge, { numbers }: Candidate): boolean {
  const { foundSafe } = knowledge;
  do {
    for (let cell; (cell = foundSafe.pop()) !== undefined;) knowledge.open(cell, numbers[cell]!);
    applyOneNumberRule(knowledge);
  } while (foundSafe.length > 0 || applyTwoNumberRule(knowledge));
  return knowledge.minesLeft === 0 || knowledge.minesLeft === knowledge.unknownCells;
}

/** Like `playSimply`, but in the endgame it uses all logic, the mine count included. */
export function playFully(
  knowledge: Knowledge,
  candidate: Candidate,
  endgameCells = ENDGAME_CELLS,
): boolean {
  while (!playSimply(knowledge, candidate)) {
    if (knowledge.unknownCells > endgameCells) return false;
    const { ofMine } = chancesOf(knowledge, new Budget(Infinity))!;
    const isSafe = (cell: number): boolean =>
      knowledge.states[cell] === UNKNOWN && ofMine[cell] === 0;
    const safeCells = cellsWhere(knowledge, isSafe);
    if (safeCells.length === 0) return false;
    for (const cell of safeCells) knowledge.decide(cell, false);
  }
  return true;
}
