import type { Mark } from './cell.ts';

/** `flag` is a `mark` that never leaves a question mark. */
export const CELL_MOVES = ['reveal', 'mark', 'flag', 'chord'] as const;
export const CLOCK_MOVES = ['pause', 'resume'] as const;

export interface CellMove {
  readonly kind: (typeof CELL_MOVES)[number];
  /** The cell's index, or null for a button let go off the board, which still counts as a click. */
  readonly cell: number | null;
}

/** What a player asks for, whether by mouse, finger or key. */
export type Move = CellMove | { readonly kind: (typeof CLOCK_MOVES)[number] };

/** A move, with the game's clock at that moment in milliseconds. */
export type TimedMove = Move & { readonly at: number };

/** Why a move on a cell was a wasted click. */
export type Waste = 'off-board' | 'marked' | 'open' | 'covered' | 'flag-count' | 'nothing-to-open';

/** Why the game did not take a move at all. */
export type MoveRefusal = 'ended' | 'paused' | 'not-paused' | 'not-started' | 'ranked';

/** What a move changes. It is worked out in full before anything is written. */
export type Effect =
  | { readonly kind: 'open'; readonly cells: readonly number[] }
  | { readonly kind: 'mark'; readonly cell: number; readonly from: Mark; readonly to: Mark }
  | { readonly kind: 'pause' | 'resume' }
  | { readonly kind: 'wasted'; readonly reason: Waste }
  | { readonly kind: 'refused'; readonly reason: MoveRefusal };
