import { counted, placeOf } from '../../shared/words.ts';
import { clueName, listed, sentence } from '../phrases.ts';
import type { VisibleBoard } from '../visible-board.ts';
import { ownCells, type Inference, type Witness } from './inference.ts';

/** An inference, with only those of its results that the proof goes on to use. */
export interface ProofStep {
  readonly by: Inference;
  readonly mines: number[];
  readonly safe: number[];
}

/** "Suppose that row 3, column 5 is a mine." */
export function supposing(board: VisibleBoard, cell: number, isMine: boolean): string {
  return `Suppose that ${verdictOn(board, [cell], isMine)}.`;
}

/** "row 3, column 5 is safe" */
export function verdictOn(board: VisibleBoard, cells: readonly number[], isMine: boolean): string {
  const [one, many] = isMine ? ['is a mine', 'are mines'] : ['is safe', 'are safe'];
  return `${listed(cells.map((cell) => placeOf(board, cell)))} ${cells.length > 1 ? many : one}`;
}

export function stepWords(board: VisibleBoard, { by, mines, safe }: ProofStep): string[] {
  const { high, low } = by;
  const areMines = verdictOn(board, mines, true);
  const areSafe = verdictOn(board, safe, false);
  const name = ({ cell }: Witness): string => clueName(board, cell);
  if (high && low) {
    const known = knownMines(by) === 1 ? 'its known mine' : `its ${knownMines(by)} known mines`;
    const found = knownMines(by) > 0 ? `, counting ${known}` : '';
    const forSafe = [
      leastShared(board, by, high, low),
      `that is all that ${name(low)} needs${found}, so ${areSafe}`,
    ];
    const forMines = [
      mostShared(board, by, high, low),
      `${name(high)} then needs every other cell that it has left, so ${areMines}`,
    ];
    return [...(mines.length > 0 ? forMines : []), ...(safe.length > 0 ? forSafe : [])].map(
      sentence,
    );
  }
  if (high) {
    const cells = counted(high.number, 'covered cell');
    const qualifier = by.premises.length > 0 ? ' that can still hold a mine' : '';
    return [sentence(`${name(high)} touches only ${cells}${qualifier}, so ${areMines}`)];
  }
  const { number } = low!;
  const mineWords = number === 1 ? 'its mine' : `its ${number} mines`;
  const reason = number === 0 ? 'touches no mines' : `already has ${mineWords}`;
  return [sentence(`${name(low!)} ${reason}, so ${areSafe}`)];
}

export function clashWords(board: VisibleBoard, clash: Inference): string[] {
  const { high, low } = clash;
  if (high && low) {
    const most = mostShared(board, clash, high, low);
    return [sentence(leastShared(board, clash, high, low)), sentence(`but ${most}`)];
  }
  const problem = high ? 'has too few cells left for its mines' : 'touches too many mines';
  return [`Now ${clueName(board, (high ?? low)!.cell)} ${problem}.`];
}

/** How many mines `high` has to put in the shared cells. */
function leastShared(board: VisibleBoard, by: Inference, high: Witness, low: Witness): string {
  const elsewhere = ownCells(high, low).length - (by.premises.length - knownMines(by));
  const [highName, lowName] = [clueName(board, high.cell), clueName(board, low.cell)];
  if (elsewhere === 0) return `every mine next to ${highName} must also touch ${lowName}`;
  const shared = high.number - elsewhere;
  return `${highName} has room for only ${counted(elsewhere, 'mine')} elsewhere, so it shares at least ${shared} with ${lowName}`;
}

/** How many mines `low` can allow in the shared cells. */
function mostShared(board: VisibleBoard, by: Inference, high: Witness, low: Witness): string {
  const found = knownMines(by);
  const qualifier = found > 0 ? `has ${counted(found, 'mine')} elsewhere, so it ` : '';
  const most = low.number - found;
  const shared = most > 0 ? `at most ${counted(most, 'mine')}` : 'no mine';
  return `${clueName(board, low.cell)} ${qualifier}can share ${shared} with ${clueName(board, high.cell)}`;
}

function knownMines({ premises }: Inference): number {
  return premises.filter(({ isMine }) => isMine).length;
}
