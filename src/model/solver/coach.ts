// What the page asks of the solver besides the library's functions. Arguments and answers are
// plain data, so that they can cross to a worker and back.

import { pointOf, type Point } from '../grid.ts';
import { placeOf } from '../shared/words.ts';
import { analyse, exactChances, type Analysis } from './analysis.ts';
import { Budget, CHANCES_STEPS, unlessTooComplex } from './budget.ts';
import { chancesOf } from './chances/chances.ts';
import { chooseMove, safestFirst } from './guess/guess.ts';
import { ROUNDING, sealedGroupOf } from './guess/sealed-group.ts';
import { Knowledge } from './knowledge.ts';
import { readPoint, type Position } from './position.ts';
import { simplestProof, type Proof } from './proof/proof.ts';
import { cellsWhere, COVERED, type VisibleBoard } from './visible-board.ts';

export interface Guess {
  readonly cell: Point;
  /** The chance that the move hits a mine. For a chord, that is in any of its cells. */
  readonly chance: number;
}

/** What a risky move was, going by what could be seen before it. */
export type Verdict =
  | { readonly kind: 'provable-mine'; readonly proof: Proof }
  | { readonly kind: 'avoidable-guess'; readonly taken: Guess; readonly safe: Proof }
  | {
      readonly kind: 'unavoidable-guess';
      readonly taken: Guess;
      readonly group: readonly number[];
      readonly mines: number;
    }
  | { readonly kind: 'forced-guess'; readonly taken: Guess; readonly safest: Guess };

/** The safe cell that has the simplest proof, or null if there is none. */
export function proveSafeCell(position: Position): Proof | null {
  return simplestSafe(analyse(position));
}

/** The flag that is most simply proved to stand on a safe cell, or null if none can be. */
export function findWrongFlag(position: Position, flags: readonly Point[]): Proof | null {
  const analysis = analyse(position);
  return simplestProof(analysis, readCovered(analysis.board, flags), false);
}

/** The library's `bestMove` with its chance of a mine, which is 0 if it is no guess. */
export function bestGuess(position: Position): Guess {
  const analysis = analyse(position);
  const cell = chooseMove(analysis);
  // Without the chances, only a safe cell is ever chosen.
  return { cell: pointOf(analysis.board, cell), chance: analysis.chances?.ofMine[cell] ?? 0 };
}

/** Judges a move that was not safe, from the position before it and the cells that it opened. */
export function judgeMove(before: Position, opened: readonly Point[]): Verdict {
  const analysis = analyse(before);
  const { board, knowledge, chances } = analysis;
  const cells = readCovered(board, opened);
  if (cells.length === 0) throw new Error('A risky move opens at least one cell.');
  if (cells.every((cell) => chances?.ofMine[cell] === 0)) {
    throw new Error(`No mine can have been hit at ${placeOf(board, cells[0]!)}, which is safe.`);
  }

  const proof = simplestProof(analysis, cells, true);
  if (proof) return { kind: 'provable-mine', proof };

  const { ofMine } = exactChances(analysis);
  const riskiest = cells.reduce((a, b) => (ofMine[b]! > ofMine[a]! ? b : a));
  const taken = { cell: pointOf(board, riskiest), chance: chanceInAny(analysis, cells) };
  const group = unlessTooComplex(() => sealedGroupOf(analysis, riskiest, taken.chance));
  // The safest guess in the main part of the board is better known as a forced one.
  const choices = ofMine.filter((chance) => chance !== null && chance < 1);
  const isSafest = choices.every((chance) => chance! >= taken.chance - ROUNDING);
  if (group && !(isSafest && 2 * group.length > choices.length)) {
    const mines = Math.round(group.reduce((sum, cell) => sum + ofMine[cell]!, 0));
    return { kind: 'unavoidable-guess', taken, group, mines };
  }

  const safe = simplestSafe(analysis);
  if (safe) return { kind: 'avoidable-guess', taken, safe };

  const safest = safestFirst(knowledge, exactChances(analysis))[0]!;
  const chance = ofMine[safest]!;
  return { kind: 'forced-guess', taken, safest: { cell: pointOf(board, safest), chance } };
}

function simplestSafe(analysis: Analysis): Proof | null {
  const { board } = analysis;
  const covered = cellsWhere(board, (cell) => board.numbers[cell] === COVERED);
  return simplestProof(analysis, covered, false);
}

/** The chance of a mine in any of these cells, from the layouts that leave all of them safe. */
export function chanceInAny(analysis: Analysis, cells: readonly number[]): number {
  const { ofMine, logLayouts } = exactChances(analysis);
  const risky = [...new Set(cells)].filter((cell) => ofMine[cell]! > 0);
  const highest = Math.max(0, ...risky.map((cell) => ofMine[cell]!));
  if (risky.length <= 1 || highest === 1) return highest;
  const knowledge = new Knowledge(analysis.board);
  for (const cell of risky) knowledge.decide(cell, false);
  const survived = chancesOf(knowledge, new Budget(CHANCES_STEPS));
  if (!survived) return 1;
  // Rounding must make it neither certain nor safer than one of its cells.
  const chance = -Math.expm1(survived.logLayouts - logLayouts);
  return Math.min(Math.max(chance, highest), 1 - Number.EPSILON);
}

function readCovered(board: VisibleBoard, points: readonly Point[]): number[] {
  return points.map((point) => {
    const cell = readPoint(board, point, 'A cell');
    if (board.numbers[cell] === COVERED) return cell;
    throw new Error(`The cell at ${placeOf(board, cell)} must be covered, but it is open.`);
  });
}
