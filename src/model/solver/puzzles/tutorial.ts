import { anatomyOf } from '../../records/measures.ts';
import { readPosition } from '../position.ts';
import { witnessesIn } from '../proof/chain.ts';
import { makePuzzle } from './maker.ts';
import type { Puzzle } from './puzzle.ts';

/** A first puzzle, in which two 1s tell the whole story. */
export interface Tutorial {
  readonly puzzle: Puzzle;
  /** A safe cell that shows a number, and so opens nothing else. */
  readonly first: number;
  /** A 1 that touches a single covered cell: `mine`. */
  readonly pointer: number;
  readonly mine: number;
  /** Another 1 that touches `mine`, and other covered cells besides. */
  readonly satisfied: number;
}

/** The first puzzle on one number, from this seed on, that has such a pair of 1s. */
export function makeTutorial(seed: number): Tutorial {
  const puzzle = makePuzzle('basic', seed);
  const { numbers } = anatomyOf(puzzle.layout);
  const ones = witnessesIn(readPosition(puzzle.position)).witnesses.filter(
    ({ number }) => number === 1,
  );
  for (const { cell: pointer, covered } of ones.filter(({ covered }) => covered.length === 1)) {
    const mine = covered[0]!;
    // With fewer than two cells to open, a chord would save nothing.
    const other = ones.find(({ covered }) => covered.includes(mine) && covered.length > 2);
    const first = puzzle.safe.find((cell) => numbers[cell]! > 0 && !other?.covered.includes(cell));
    if (other && first !== undefined)
      return { puzzle, first, pointer, mine, satisfied: other.cell };
  }
  return makeTutorial(seed + 1);
}
