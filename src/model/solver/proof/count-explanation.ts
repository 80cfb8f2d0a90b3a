import { counted } from '../../shared/words.ts';
import { Budget, CHANCES_STEPS } from '../budget.ts';
import { mineRange, countSolutions, type SolutionCounts } from '../chances/solution-counts.ts';
import type { PartCounts } from '../chances/sweep.ts';
import { Knowledge } from '../knowledge.ts';
import { clueName, listed, sentence } from '../phrases.ts';
import { cellsWhere, type VisibleBoard } from '../visible-board.ts';
import type { Claim } from './fewest-clues.ts';
import { supposing, verdictOn } from './wording.ts';

/** A longer list of places cannot be held in the head, so it is summed up instead. */
const MOST_NAMED = 4;

/**
 * Puts a proof by the mine count into words. `rest` is what the simple rules leave of `board`:
 * the unknown cells, the mines among them, and what the clues that matter still want.
 */
export function explainCount(
  board: VisibleBoard,
  rest: VisibleBoard,
  { cell, isMine }: Claim,
): string[] {
  const found = board.mines - rest.mines;
  const opening = openingWords(board.mines, found);
  const verdict = verdictOn(board, [cell], isMine);
  if (rest.mines === 0) return [opening, `No mine is left for any other cell, so ${verdict}.`];

  const plain = solutionsOf(new Knowledge(rest));
  if (plain.outside.includes(cell)) {
    const { least, most } = mineRange(plain);
    if (!isMine && least === rest.mines) {
      const needs = boundWords(board, plain.partCounts, 'least', found > 0);
      return [opening, ...needs, `That leaves no mine for any other cell, so ${verdict}.`];
    }
    if (isMine && most === rest.mines) {
      const limits = boundWords(board, plain.partCounts, 'most', found > 0);
      const others = counted(plain.outside.length, 'cell');
      const left = counted(plain.outside.length, 'mine');
      return [opening, ...limits, `That leaves ${left} for just ${others}, so ${verdict}.`];
    }
  }
  return [
    opening,
    supposing(board, cell, !isMine),
    miscountWords(board, rest, cell, !isMine),
    `That cannot be, so ${verdict}.`,
  ];
}

function openingWords(mines: number, found: number): string {
  const total = `The board has ${counted(mines, 'mine')} in all`;
  if (found === 0) return `${total}.`;
  if (found === mines) return `${total}, and the numbers show where every one is.`;
  return `${total}. The numbers give away ${found}, which leaves ${mines - found} to find.`;
}

/** What each part needs at least, or can hold at most. */
function boundWords(
  board: VisibleBoard,
  partCounts: readonly PartCounts[],
  bound: 'least' | 'most',
  someAreFound: boolean,
): string[] {
  const batches =
    partCounts.length > MOST_NAMED ? [partCounts] : partCounts.map((counts) => [counts]);
  return batches.map((batch) => {
    const clues = batch.flatMap(({ part }) => part.clues.map((clue) => clue.cell));
    const count = mineRange({ partCounts: batch, outside: [] })[bound];
    const mines = counted(count, someAreFound ? 'more mine' : 'mine');
    const verb = bound === 'least' ? 'need at least' : 'can take at most';
    const names = namesOf(board, clues);
    return sentence(
      clues.length > 1 ? `together, ${names} ${verb} ${mines}` : `${names} needs ${mines}`,
    );
  });
}

/** How the count goes wrong under a supposition. */
function miscountWords(
  board: VisibleBoard,
  rest: VisibleBoard,
  cell: number,
  isMine: boolean,
): string {
  const knowledge = new Knowledge(rest);
  knowledge.decide(cell, isMine);
  const { least, most } = mineRange(solutionsOf(knowledge));
  const placed = rest.mines - knowledge.minesLeft;
  const names = namesOf(
    board,
    cellsWhere(rest, (clue) => rest.numbers[clue]! >= 0),
  );
  const then = `Then, to suit ${names},`;
  if (least > knowledge.minesLeft) {
    return `${then} it takes at least ${counted(placed + least, 'mine')}, not ${rest.mines}.`;
  }
  if (most < knowledge.minesLeft) {
    const room = counted(placed + most, 'mine');
    return `${then} the undecided cells can hold at most ${room} in all, not ${rest.mines}.`;
  }
  return `${then} it takes either more or fewer mines than ${rest.mines}.`;
}

function namesOf(board: VisibleBoard, clues: readonly number[]): string {
  if (clues.length > MOST_NAMED) return `${clues.length} of the highlighted numbers`;
  return listed(clues.map((clue) => clueName(board, clue)));
}

/** The count is only called on where the clues alone leave both cases open. */
function solutionsOf(knowledge: Knowledge): SolutionCounts {
  const solutions = countSolutions(knowledge, new Budget(CHANCES_STEPS));
  if ('brokenClue' in solutions) throw new Error('A proof by the mine count has clashing clues.');
  return solutions;
}
