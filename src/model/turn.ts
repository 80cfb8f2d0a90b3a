import type { Effect, TimedMove } from './move.ts';
import type { Status } from './status.ts';

/** A move that has been played. Sound, saving and speech listen to this, never to single cells. */
export interface Turn {
  readonly move: TimedMove;
  readonly effect: Effect;
  readonly status: Status;
}
