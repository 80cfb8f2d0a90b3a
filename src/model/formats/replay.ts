import type { Name } from './encoding.ts';
import type { RecordedEvent } from './recording.ts';
import { contains, indexOf, type Size } from '../grid.ts';
import type { Layout } from '../minefield.ts';
import type { GameRecord } from '../record.ts';

/** A record whose mines are laid. */
export type LaidRecord = GameRecord & { readonly layout: Layout };

/** What the mouse did, up to the end of the game. Times are the game's, and never step back. */
export interface Track {
  readonly cellSize: number;
  /** Whether question marks are on at the start. */
  readonly questionMarks: boolean;
  readonly events: readonly RecordedEvent[];
}

/** A game to watch or to measure, from whichever program. */
export interface Replay {
  readonly record: LaidRecord;
  /** Null for an unfinished game. */
  readonly timeMs: number | null;
  /** Empty where the file does not say. */
  readonly player: Name;
  readonly program: string;
  /** Null for our own records, which hold only moves. */
  readonly track: Track | null;
  /** For each move, the index of the track's event that made it. */
  readonly eventOfMove: readonly number[];
}

/** The cell under the pointer, or null off the board. A true floor: y = -1 is not in row 0. */
export function cellUnder({ x, y }: RecordedEvent, size: Size, cellSize: number): number | null {
  const point = { column: Math.floor(x / cellSize), row: Math.floor(y / cellSize) };
  return contains(size, point) ? indexOf(size, point) : null;
}
