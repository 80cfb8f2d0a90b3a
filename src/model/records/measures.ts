import { neighboursOf, type Size } from '../grid.ts';
import { contentsOf, fieldOf, type Layout } from '../minefield.ts';
import type { Move } from '../move.ts';

/** A layout, split into the groups of cells that one click clears. */
export interface Anatomy {
  readonly size: Size;
  /** Each cell's number, or -1 for a mine. */
  readonly numbers: readonly number[];
  /** Each group of touching zeros, together with the numbers that border it. */
  readonly openings: readonly (readonly number[])[];
  /** The numbers that touch no zero, and so need a click each. */
  readonly loneCells: readonly number[];
}

export function anatomyOf(layout: Layout): Anatomy {
  const size = fieldOf(layout);
  const numbers = contentsOf(layout).map((content) => (content === 'mine' ? -1 : content));

  const openings: number[][] = [];
  // A number can border several openings, so each cell notes the last one that took it in.
  const takenBy = numbers.map(() => -1);
  numbers.forEach((number, first) => {
    if (number !== 0 || takenBy[first] !== -1) return;
    const opening = [first];
    takenBy[first] = first;
    for (const index of opening) {
      if (numbers[index] !== 0) continue;
      for (const other of neighboursOf(size, index)) {
        if (takenBy[other] !== first) opening.push(other);
        takenBy[other] = first;
      }
    }
    openings.push(opening);
  });

  const loneCells = [...numbers.keys()].filter(
    (cell) => numbers[cell]! > 0 && takenBy[cell] === -1,
  );
  return { size, numbers, openings, loneCells };
}

/** 3BV: a click for each opening and each lone cell, which is all that a board needs. */
export function bbbvOf({ openings, loneCells }: Anatomy): number {
  return openings.length + loneCells.length;
}

/** The part of the 3BV that is done. An opening counts once all of it, border too, is open. */
export function solvedBbbvOf(anatomy: Anatomy, isOpen: (cell: number) => boolean): number {
  const openings = anatomy.openings.filter((opening) => opening.every(isOpen));
  return openings.length + anatomy.loneCells.filter(isOpen).length;
}

export interface Clicks {
  readonly leftClicks: number;
  readonly rightClicks: number;
  readonly chords: number;
}

/** Every attempt counts, whether it changed anything or not. */
export function clicksOf(moves: readonly Move[]): Clicks {
  const count = (kind: Move['kind']): number => moves.filter((move) => move.kind === kind).length;
  return {
    leftClicks: count('reveal'),
    rightClicks: count('mark') + count('flag'),
    chords: count('chord'),
  };
}

export function totalClicks({ leftClicks, rightClicks, chords }: Clicks): number {
  return leftClicks + rightClicks + chords;
}

/** Solved 3BV a second, or null for a game that took no time. */
export function speedOf(solvedBbbv: number, timeMs: number): number | null {
  return timeMs > 0 ? solvedBbbv / (timeMs / 1000) : null;
}

/** Solved 3BV a click, as a percentage, or null before any click. Good chording passes 100. */
export function efficiencyOf(solvedBbbv: number, clicks: number): number | null {
  return clicks > 0 ? (100 * solvedBbbv) / clicks : null;
}

/** The time in which an unfinished board would have been cleared at the same pace, if it had a pace. */
export function headingForOf(solvedBbbv: number, bbbv: number, timeMs: number): number | null {
  return timeMs > 0 && solvedBbbv > 0 && solvedBbbv < bbbv ? (timeMs * bbbv) / solvedBbbv : null;
}
