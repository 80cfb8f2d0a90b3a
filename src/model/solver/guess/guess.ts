import { exactChances, type Analysis } from '../analysis.ts';
import { certainWithoutCount } from '../chances/certainty.ts';
import type { Chances } from '../chances/chances.ts';
import { outsideOf } from '../chances/frontier.ts';
import { UNKNOWN, type Knowledge } from '../knowledge.ts';
import { cellsWhere } from '../visible-board.ts';
import { endgameGuess } from './endgame.ts';
import { lookAhead } from './look-ahead.ts';

/** A proven safe cell or, failing that, the guess that is most likely to lead to a win. */
export function chooseMove(analysis: Analysis): number {
  const { knowledge } = analysis;
  const [plainlySafe] = knowledge.foundSafe;
  if (plainlySafe !== undefined) return plainlySafe;
  if (!analysis.chances) {
    const [safe] = certainWithoutCount(knowledge, false);
    if (safe !== undefined) return safe;
  }
  const chances = exactChances(analysis);
  const cells = safestFirst(knowledge, chances);
  if (cells.length === 0) {
    throw new Error('There is no move to make: no covered cell is left that can be safe.');
  }
  if (chances.ofMine[cells[0]!] === 0) return cells[0]!;
  return (
    endgameGuess(knowledge, chances) ??
    coinToss(knowledge, chances) ??
    lookAhead(knowledge, chances, shortlist(knowledge, cells))
  );
}

/** The unknown cells that can be safe. Of equals, one with few unknown neighbours tells most. */
export function safestFirst(knowledge: Knowledge, { ofMine }: Chances): number[] {
  const { states, unknownAround } = knowledge;
  return cellsWhere(knowledge, (cell) => states[cell] === UNKNOWN && ofMine[cell]! < 1).sort(
    (a, b) => ofMine[a]! - ofMine[b]! || unknownAround[a]! - unknownAround[b]!,
  );
}

/**
 * Leaves out the cells that would only repeat a trial: those far from every clue are all alike,
 * but for how many neighbours they have.
 */
function shortlist(knowledge: Knowledge, cells: readonly number[]): number[] {
  const { neighbours, states, unknownAround } = knowledge;
  const outside = new Set(outsideOf(knowledge));
  const isRemote = (cell: number): boolean =>
    outside.has(cell) &&
    neighbours[cell]!.every((other) => outside.has(other) || states[other] !== UNKNOWN);
  const remoteKinds = new Set<number>();
  return cells.filter((cell) => {
    if (!isRemote(cell)) return true;
    const isNew = !remoteKinds.has(unknownAround[cell]!);
    remoteKinds.add(unknownAround[cell]!);
    return isNew;
  });
}

/**
 * One of two cells that hold at most one mine, and that no number will ever tell apart. Either both
 * are safe or a coin must be tossed sooner or later. Tossing it now adds no risk, and shows a
 * number that may save another guess.
 */
function coinToss({ neighbours }: Knowledge, { ofMine, solutions }: Chances): number | undefined {
  const isOnlySeenWith = (cell: number, twin: number): boolean =>
    neighbours[cell]!.every(
      (other) => other === twin || ofMine[other] === 1 || neighbours[twin]!.includes(other),
    );
  for (const { part } of solutions.partCounts) {
    for (const { cells, clues } of part.groups) {
      if (!clues.some(({ mines }) => mines === 1)) continue;
      for (const cell of cells) {
        const isTwin = (other: number): boolean =>
          other !== cell && isOnlySeenWith(cell, other) && isOnlySeenWith(other, cell);
        if (cells.some(isTwin)) return cell;
      }
    }
  }
  return undefined;
}
