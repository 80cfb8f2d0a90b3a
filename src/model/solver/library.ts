import { pointOf, type Point } from '../grid.ts';
import { placeOf } from '../shared/words.ts';
import { analyse, exactChances } from './analysis.ts';
import { proveSafeCell } from './coach.ts';
import { chooseMove } from './guess/guess.ts';
import { generate } from './no-guess/generator.ts';
import type { NoGuessRequest } from './no-guess/request.ts';
import type { Position } from './position.ts';
import type { Pattern } from './proof/patterns.ts';
import { withPlaces } from './proof/step.ts';

export type { Position };

/** A safe cell, and why. */
interface Hint {
  cell: Point;
  /** The open cells whose numbers prove it, with no help from any other number or from a flag. */
  clues: Point[];
  /** Whether the total of mines is needed too. */
  usesMineCount: boolean;
  /** The reasoning, as short sentences. They count rows and columns from 1. */
  steps: string[];
  /** The covered cells that the proof shows to be mines on the way. */
  mines: Point[];
  /** Named after the known mines are taken off its numbers, so a 2-3-2 can be a 1-2-1. */
  pattern: Pattern;
}

/** Rows of `*` and `.`, which logic alone clears from `start`. */
export function generateNoGuess(request: NoGuessRequest): string[] {
  return generate(request);
}

/** By row and column: how likely a mine is, or null on an open cell. Only certainty gives 0 or 1. */
export function mineProbabilities(position: Position): (number | null)[][] {
  const analysis = analyse(position);
  const [{ ofMine }, { columns }] = [exactChances(analysis), analysis.board];
  return position.view.map((_, row) => ofMine.slice(row * columns, (row + 1) * columns));
}

/** A provably safe cell with the simplest reason that there is, or null if there is none. */
export function findHint(position: Position): Hint | null {
  const proof = proveSafeCell(position);
  if (!proof) return null;
  const { cell, clues, mines, pattern } = proof;
  const size = { columns: position.view[0]!.length, rows: position.view.length };
  const steps = proof.steps.map(({ sentence }) => withPlaces(sentence, (at) => placeOf(size, at)));
  return { cell, clues, usesMineCount: pattern === 'mine-count', steps, mines, pattern };
}

/** The cell to reveal next. It guesses only when no cell can be proved safe. */
export function bestMove(position: Position): Point {
  const analysis = analyse(position);
  return pointOf(analysis.board, chooseMove(analysis));
}
