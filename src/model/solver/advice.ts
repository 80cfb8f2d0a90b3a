import type { Point } from '../grid.ts';
import { unlessTooComplex } from './budget.ts';
import { bestGuess, findWrongFlag, type Guess } from './coach.ts';
import { findHint } from './library.ts';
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
  const proof = findHint(position);
  return proof ? { kind: 'safe', proof } : { kind: 'guess', guess: bestGuess(position) };
}
