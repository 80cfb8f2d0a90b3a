import { clueName, counted, listed, place, sentence } from '../phrases.ts';
import type { Sight } from '../sight.ts';
import { shortestChain, shortestClash } from './chain.ts';
import type { Claim } from './fewest-clues.ts';
import { ownCells, type Fact, type Inference, type Witness } from './inference.ts';

/**
 * Puts into words why the numbers in sight prove the claim: as a chain that leads to it, or else
 * as one that leads from its opposite to a clash.
 */
export function chainStory(sight: Sight, { cell, isMine }: Claim): string[] {
  const fact = shortestChain(sight, new Set([cell]));
  if (fact) return stepsTo([fact]).flatMap((step) => stepWords(sight, step));

  const clash = shortestClash(sight, { cell, isMine: !isMine, because: null });
  const steps = stepsTo(clash?.premises ?? []);
  const told = (isSupposed: boolean): string[] =>
    steps.filter((step) => step.by.isSupposed === isSupposed).flatMap((s) => stepWords(sight, s));
  return [
    ...told(false),
    supposing(sight, cell, !isMine),
    ...told(true),
    ...(clash
      ? clashWords(sight, clash)
      : ['Then, wherever the other mines go, one of the highlighted numbers comes out wrong.']),
    `That cannot be, so ${verdictOn(sight, [cell], isMine)}.`,
  ];
}

/** "Suppose that row 3, column 5 is a mine." */
export function supposing(sight: Sight, cell: number, isMine: boolean): string {
  return `Suppose that ${verdictOn(sight, [cell], isMine)}.`;
}

/** "row 3, column 5 is safe" */
export function verdictOn(sight: Sight, cells: readonly number[], isMine: boolean): string {
  const [one, many] = isMine ? ['is a mine', 'are mines'] : ['is safe', 'are safe'];
  return `${listed(cells.map((cell) => place(sight, cell)))} ${cells.length > 1 ? many : one}`;
}

/** An inference, with only those of its results that the proof goes on to use. */
interface Step {
  readonly by: Inference;
  readonly mines: number[];
  readonly safe: number[];
}

/** The steps behind these facts, each after the steps that it leans on. */
function stepsTo(facts: readonly Fact[]): Step[] {
  const steps = new Map<Inference, Step>();
  const needed = new Set(facts);
  for (const { cell, isMine, because } of needed) {
    if (!because) continue;
    if (!steps.has(because)) steps.set(because, { by: because, mines: [], safe: [] });
    steps.get(because)![isMine ? 'mines' : 'safe'].push(cell);
    for (const premise of because.premises) needed.add(premise);
  }
  const ordered = new Set<Step>();
  const add = ({ because }: Fact): void => {
    if (!because || ordered.has(steps.get(because)!)) return;
    because.premises.forEach(add);
    ordered.add(steps.get(because)!);
  };
  facts.forEach(add);
  return [...ordered];
}

function stepWords(sight: Sight, { by, mines, safe }: Step): string[] {
  const { high, low } = by;
  const areMines = verdictOn(sight, mines, true);
  const areSafe = verdictOn(sight, safe, false);
  const name = ({ cell }: Witness): string => clueName(sight, cell);
  if (high && low) {
    const found =
      knownMines(by) > 0 ? `with ${counted(knownMines(by), 'mine')} found before, ` : '';
    const forSafe = [
      leastShared(sight, by, high, low),
      `${found}that is all that ${name(low)} needs, so ${areSafe}`,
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

function clashWords(sight: Sight, clash: Inference): string[] {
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
  const shared = counted(high.number - elsewhere, 'mine');
  return `${highName} has room for only ${elsewhere} elsewhere, so it shares at least ${shared} with ${lowName}`;
}

/** How many mines `low` can allow in the shared cells. */
function mostShared(sight: Sight, by: Inference, high: Witness, low: Witness): string {
  const found = knownMines(by);
  const aside = found > 0 ? `has ${counted(found, 'mine')} elsewhere, so it ` : '';
  const shared = `at most ${counted(low.number - found, 'mine')}`;
  return `${clueName(sight, low.cell)} ${aside}can share ${shared} with ${clueName(sight, high.cell)}`;
}

function knownMines({ premises }: Inference): number {
  return premises.filter(({ isMine }) => isMine).length;
}
