import { indexOf, type Point } from '../grid.ts';
import { analyse } from './analysis.ts';
import { unlessTooComplex } from './budget.ts';
import { bestGuess, findWrongFlag, proveSafeCell, type Guess } from './coach.ts';
import { chooseMove } from './guess/guess.ts';
import { MINE } from './knowledge.ts';
import type { Position } from './position.ts';
import type { Proof } from './proof/proof.ts';

/** All that there is to say about a position. A hint gives it out bit by bit. */
export type Advice =
  | { readonly kind: 'wrong-flag' | 'safe'; readonly proof: Proof }
  | { readonly kind: 'guess'; readonly guess: Guess };

/** A wrong flag comes first, because it would mislead the player about any other reason. */
export function advise(position: Position, flags: readonly Point[]): Advice {
  const wrongFlag = unlessTooComplex(() => findWrongFlag(position, flags));
  if (wrongFlag) return { kind: 'wrong-flag', proof: wrongFlag };
  const proof = proveSafeCell(position);
  return proof ? { kind: 'safe', proof } : { kind: 'guess', guess: bestGuess(position) };
}

/** What the auto-player wants of one cell. */
export interface Plan {
  readonly kind: 'flag' | 'reveal';
  readonly cell: number;
}

/** The solver needs no flags. It plants the plain ones so that a watcher can follow it. */
export function plan(position: Position, flags: readonly Point[]): Plan {
  const analysis = analyse(position);
  const flagged = new Set(flags.map((flag) => indexOf(analysis.board, flag)));
  const mine = analysis.knowledge.states.findIndex(
    (state, cell) => state === MINE && !flagged.has(cell),
  );
  return mine >= 0 ? { kind: 'flag', cell: mine } : { kind: 'reveal', cell: chooseMove(analysis) };
}
