import type { Outcome } from '../cell.ts';
import type { Name } from './encoding.ts';
import type { Press } from '../shared/mouse.ts';
import type { Layout } from '../minefield.ts';

/** The cell size of the classic game, in pixels, which most formats take for granted. */
export const CLASSIC_CELL_SIZE = 16;

/** Some formats pack an event into three bytes, so the limit on a file's size is not enough. */
const MAX_EVENTS = 3_000_000;

export type EventKind =
  | Exclude<Press['kind'], 'cancel'>
  /** A flag that was there before the recording began. */
  | 'preflag'
  | 'toggle-questions';

export interface RecordedEvent {
  readonly kind: EventKind;
  /** In milliseconds. It may be negative, and may step back a little: the order is what counts. */
  readonly at: number;
  /** In pixels from the board's top left corner. It may lie off the board. */
  readonly x: number;
  readonly y: number;
}

export type Ending = Outcome | 'unfinished';

/** What another program's replay holds: a board, and all that the mouse did over it. */
export interface Recording {
  readonly layout: Layout;
  readonly cellSize: number;
  /** Whether question marks are on at the start. */
  readonly questionMarks: boolean;
  /** Whether a left click on a number chords. */
  readonly clickChords?: boolean;
  readonly events: readonly RecordedEvent[];
  readonly player: Name;
  readonly program: string;
  /** The file's own time, where that is the one which its players quote. */
  readonly quotedTimeMs?: number;
  /** How the file says that the game ended, and the message if its events end otherwise. */
  readonly mustEnd?: {
    readonly in: readonly Ending[];
    readonly otherwise: (ending: Ending) => string;
  };
}

/** Adds an event to a reader's list, up to the limit. */
export function addEvent(events: RecordedEvent[], event: RecordedEvent): void {
  if (events.push(event) <= MAX_EVENTS) return;
  throw new RangeError(`The replay has more than ${MAX_EVENTS / 1e6} million mouse events.`);
}
