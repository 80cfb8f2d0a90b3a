import { indexOf, type Point } from '../grid.ts';
import { analyse } from './analysis.ts';
import { chooseMove } from './guess/guess.ts';
import { MINE } from './knowledge.ts';
import type { Position } from './position.ts';

/** What the auto-player wants of one cell. */
export interface Plan {
  readonly kind: 'flag' | 'reveal';
  readonly cell: number;
}

/** The solver needs no flags. It plants the plain ones so that a watcher can follow it. */
export function plan(position: Position, flags: readonly Point[]): Plan {
  const analysis = analyse(position);
  const flagged = new Set(flags.map((flag) => indexOf(analysis.sight, flag)));
  const mine = analysis.knowledge.states.findIndex(
    (state, cell) => state === MINE && !flagged.has(cell),
  );
  return mine >= 0 ? { kind: 'flag', cell: mine } : { kind: 'reveal', cell: chooseMove(analysis) };
}
