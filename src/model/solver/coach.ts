// What the page asks of the solver besides the library's functions. Arguments and answers are
// plain data, so that they can cross to a worker and back.

import { pointOf, type Point } from '../grid.ts';
import { placeOf } from '../shared/words.ts';
import { analyse, exactChances, type Analysis } from './analysis.ts';
import { chooseMove, safestFirst } from './guess/guess.ts';
import { readPoint, type Position } from './position.ts';
import { simplestProof, type Proof } from './proof/proof.ts';
import { cellsWhere, COVERED, type VisibleBoard } from './visible-board.ts';

export interface Guess {
  readonly cell: Point;
  /** Its chance of being a mine. */
  readonly chance: number;
}

/** What a fatal move was, going by what could be seen before it. */
export type Verdict =
  | { readonly kind: 'provable-mine'; readonly proof: Proof }
  | { readonly kind: 'avoidable-guess'; readonly taken: Guess; readonly safe: Proof }
  | { readonly kind: 'forced-guess'; readonly taken: Guess; readonly safest: Guess };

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

/** Judges a fatal move from the position before it. A chord can hit several mines at once. */
export function judgeLoss(before: Position, hit: readonly Point[]): Verdict {
  const analysis = analyse(before);
  const { board, knowledge, chances } = analysis;
  const mines = readCovered(board, hit);
  if (mines.length === 0) throw new Error('A fatal move hits at least one mine.');
  const safeCell = mines.find((cell) => chances?.ofMine[cell] === 0);
  if (safeCell !== undefined) {
    throw new Error(`No mine can have been hit at ${placeOf(board, safeCell)}, which is safe.`);
  }

  const proof = simplestProof(analysis, mines, true);
  if (proof) return { kind: 'provable-mine', proof };

  const { ofMine } = exactChances(analysis);
  const riskiest = mines.reduce((a, b) => (ofMine[b]! > ofMine[a]! ? b : a));
  const taken = guessAt(analysis, riskiest);
  const covered = cellsWhere(board, (cell) => board.numbers[cell] === COVERED);
  const safe = simplestProof(analysis, covered, false);
  if (safe) return { kind: 'avoidable-guess', taken, safe };

  const [safest] = safestFirst(knowledge, exactChances(analysis));
  return { kind: 'forced-guess', taken, safest: guessAt(analysis, safest!) };
}

function guessAt(analysis: Analysis, cell: number): Guess {
  return { cell: pointOf(analysis.board, cell), chance: exactChances(analysis).ofMine[cell]! };
}

function readCovered(board: VisibleBoard, points: readonly Point[]): number[] {
  return points.map((point) => {
    const cell = readPoint(board, point, 'A cell');
    if (board.numbers[cell] === COVERED) return cell;
    throw new Error(`The cell at ${placeOf(board, cell)} must be covered, but it is open.`);
  });
}
