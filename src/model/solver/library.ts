import { pointOf, type Point } from '../grid.ts';
import { analyse, exactChances } from './analysis.ts';
import { chooseMove } from './guess/guess.ts';
import { generate } from './no-guess/generator.ts';
import type { NoGuessRequest } from './no-guess/request.ts';
import type { Position } from './position.ts';
import { simplestProof, type Proof } from './proof/proof.ts';
import { cellsWhere, COVERED } from './visible-board.ts';

export type { Position };

/** Rows of `*` and `.`, which logic alone clears from `start`. */
export function generateNoGuess(request: NoGuessRequest): string[] {
  return generate(request);
}

/** By row and column: how likely a mine is, or null on an open cell. Only certainty gives 0 or 1. */
export function mineProbabilities(position: Position): (number | null)[][] {
  const analysis = analyse(position);
  const { ofMine } = exactChances(analysis);
  const { columns, numbers } = analysis.board;
  return position.view.map((_, row) => {
    const chances = new Array<number | null>(columns);
    for (let column = 0; column < columns; column++) {
      const cell = row * columns + column;
      chances[column] = numbers[cell] === COVERED ? ofMine[cell]! : null;
    }
    return chances;
  });
}

/** A provably safe cell with the simplest reason that there is, or null if there is none. */
export function findHint(position: Position): Proof | null {
  const analysis = analyse(position);
  const { board } = analysis;
  const covered = cellsWhere(board, (cell) => board.numbers[cell] === COVERED);
  return simplestProof(analysis, covered, false);
}

/** The cell to reveal next. It guesses only when no cell can be proved safe. */
export function bestMove(position: Position): Point {
  const analysis = analyse(position);
  return pointOf(analysis.board, chooseMove(analysis));
}
