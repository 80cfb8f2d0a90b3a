import { Budget } from '../budget.ts';
import { chancesOf } from '../chances/chances.ts';
import { applyOneNumberRule, applyTwoNumberRule } from '../deduction.ts';
import { Knowledge, UNKNOWN } from '../knowledge.ts';
import { cellsWhere } from '../visible-board.ts';
import type { Candidate } from './candidate.ts';

/** With no more unknown cells than this, a player can be asked to try every arrangement. */
export const ENDGAME_CELLS = 16;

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
