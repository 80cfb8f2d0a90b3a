import { counted, placeOf } from '../../shared/words.ts';
import { clueName, listed, sentence } from '../phrases.ts';
import type { Sight } from '../sight.ts';
import { ownCells, type Inference, type Witness } from './inference.ts';

/** An inference, with only those of its results that the proof goes on to use. */
export interface Step {
  readonly by: Inference;
  readonly mines: number[];
  readonly safe: number[];
}

/** "Suppose that row 3, column 5 is a mine." */
export function supposing(sight: Sight, cell: number, isMine: boolean): string {
  return `Suppose that ${verdictOn(sight, [cell], isMine)}.`;
}

/** "row 3, column 5 is safe" */
export function verdictOn(sight: Sight, cells: readonly number[], isMine: boolean): string {
  const [one, many] = isMine ? ['is a mine', 'are mines'] : ['is safe', 'are safe'];
  return `${listed(cells.map((cell) => placeOf(sight, cell)))} ${cells.length > 1 ? many : one}`;
}

export function stepWords(sight: Sight, { by, mines, safe }: Step): string[] {
  const { high, low } = by;
  const areMines = verdictOn(sight, mines, true);
  const areSafe = verdictOn(sight, safe, false);
  const name = ({ cell }: Witness): string => clueName(sight, cell);
  if (high && low) {
    const known = knownMines(by) === 1 ? 'its known mine' : `its ${knownMines(by)} known mines`;
    const found = knownMines(by) > 0 ? `, counting ${known}` : '';
    const forSafe = [
      leastShared(sight, by, high, low),
      `that is all that ${name(low)} needs${found}, so ${areSafe}`,
    ];
    const forMines = [
      mostShared(sight, by, high, low),
      `${name(high)} then needs every other cell that it has left, so ${areMines}`,
    ];
    return [...(mines.length > 0 ? forMines : []), ...(safe.length > 0 ? forSafe : [])].map(
      sentence,
    );
  }
  if (high) {
    const cells = counted(high.number, 'covered cell');
    const aside = by.premises.length > 0 ? ' that can still hold a mine' : '';
    return [sentence(`${name(high)} touches only ${cells}${aside}, so ${areMines}`)];
  }
  const { number } = low!;
  const mineWords = number === 1 ? 'its mine' : `its ${number} mines`;
  const reason = number === 0 ? 'touches no mines' : `already has ${mineWords}`;
  return [sentence(`${name(low!)} ${reason}, so ${areSafe}`)];
}

export function clashWords(sight: Sight, clash: Inference): string[] {
  const { high, low } = clash;
  if (high && low) {
    const most = mostShared(sight, clash, high, low);
    return [sentence(leastShared(sight, clash, high, low)), sentence(`but ${most}`)];
  }
  const trouble = high ? 'has too few cells left for its mines' : 'touches too many mines';
  return [`Now ${clueName(sight, (high ?? low)!.cell)} ${trouble}.`];
}

/** How many mines `high` has to put in the shared cells. */
function leastShared(sight: Sight, by: Inference, high: Witness, low: Witness): string {
  const elsewhere = ownCells(high, low).length - (by.premises.length - knownMines(by));
  const [highName, lowName] = [clueName(sight, high.cell), clueName(sight, low.cell)];
  if (elsewhere === 0) return `every mine next to ${highName} must also touch ${lowName}`;
  const shared = high.number - elsewhere;
  return `${highName} has room for only ${counted(elsewhere, 'mine')} elsewhere, so it shares at least ${shared} with ${lowName}`;
}

/** How many mines `low` can allow in the shared cells. */
function mostShared(sight: Sight, by: Inference, high: Witness, low: Witness): string {
  const found = knownMines(by);
  const aside = found > 0 ? `has ${counted(found, 'mine')} elsewhere, so it ` : '';
  const most = low.number - found;
  const shared = most > 0 ? `at most ${counted(most, 'mine')}` : 'no mine';
  return `${clueName(sight, low.cell)} ${aside}can share ${shared} with ${clueName(sight, high.cell)}`;
}

function knownMines({ premises }: Inference): number {
  return premises.filter(({ isMine }) => isMine).length;
}
