import { Subject } from 'rxjs';
import { holdOf, type Hold, type Press } from '../shared/mouse.ts';
import type { Playhead } from './playback.ts';
import { cellUnder, type Replay } from '../formats/replay.ts';
import { countUpTo } from './search.ts';

/** A press out of a file, with its place in the game. */
export interface RecordedPress extends Press {
  readonly at: number;
  /** How many moves had been made before it. */
  readonly movesBefore: number;
}

export interface Pointer {
  /** In cells from the board's top left corner, with a fraction. */
  readonly x: number;
  readonly y: number;
  readonly hold: Hold | null;
}

/** The mouse of a replay, at any moment. A replay with no track has no presses and no pointer. */
export class RecordedMouse {
  /** As in live play, the pointer's moves count only from one cell to another. */
  readonly presses: RecordedPress[] = [];

  readonly #replay: Replay;
  /** For each event, what looked pressed after it. */
  readonly #holds: (Hold | null)[] = [];

  constructor(replay: Replay) {
    this.#replay = replay;
    const { track, record, eventOfMove } = replay;
    const presses = new Subject<Press>();
    let hold: Hold | null = null;
    holdOf(presses).subscribe((next) => (hold = next));

    let movesBefore = 0;
    track?.events.forEach((event, index) => {
      const { kind, at } = event;
      const cell = cellUnder(event, record, track.cellSize);
      const isNews = kind !== 'move' || cell !== this.presses.at(-1)?.cell;
      if (isNews && kind !== 'preflag' && kind !== 'toggle-questions') {
        this.presses.push({ kind, cell, at, movesBefore });
        presses.next({ kind, cell });
      }
      this.#holds.push(hold);
      if (eventOfMove[movesBefore] === index) movesBefore++;
    });
  }

  pointerAt({ at, moves }: Pick<Playhead, 'at' | 'moves'>): Pointer | null {
    const { track, eventOfMove } = this.#replay;
    if (!track) return null;
    // Of the events at this very time, those from the next move on are still to come.
    const index = Math.min(countUpTo(track.events, at), eventOfMove[moves] ?? Infinity) - 1;
    const event = track.events[index];
    if (!event) return null;
    const hold = this.#holds[index] ?? null;
    return { x: event.x / track.cellSize, y: event.y / track.cellSize, hold };
  }
}
