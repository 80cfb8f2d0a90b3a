import type { Field, Layout } from './minefield.ts';
import type { TimedMove } from './move.ts';
import type { Rules } from './rules.ts';

/** Who lays the mines: the game itself, the solver, the ranking's server, or those two. */
export const MODES = ['classic', 'no-guess', 'ranked', 'ranked-no-guess'] as const;
export type Mode = (typeof MODES)[number];

/** What a game starts from. */
export interface Setup extends Field {
  /** Those left out are the default ones. */
  readonly rules?: Partial<Rules>;
  /** Exactly these mines, with no protection for the first click. */
  readonly layout?: Layout | null;
  readonly mode?: Mode;
  /** A practice game never enters the best times. */
  readonly practice?: boolean;
}

/**
 * A whole game as plain JSON. Saving, undo, time travel, replays and the ranking all use this.
 * The mines are written out in full, so it replays the same however a later release lays them.
 */
export interface GameRecord extends Required<Setup> {
  readonly version: 1;
  readonly rules: Rules;
  readonly moves: readonly TimedMove[];
}
