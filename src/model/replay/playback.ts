import {
  distinctUntilChanged,
  of,
  scan,
  startWith,
  switchScan,
  takeWhile,
  type Observable,
} from 'rxjs';
import type { Remark } from './review.ts';
import { countUpTo } from './search.ts';

/** What can be done to a replay: the buttons of a video player, and two ways to jump. */
export type Control =
  | { readonly kind: 'play-or-pause' | 'pause' }
  | { readonly kind: 'speed'; readonly speed: number }
  | { readonly kind: 'seek'; readonly at: number }
  | { readonly kind: 'step'; readonly by: number }
  /** Pauses at the instant before the move that a remark is about. */
  | { readonly kind: 'remark'; readonly remark: Remark }
  /** Pauses after so many moves. Null then goes back, unless it has been moved meanwhile. */
  | { readonly kind: 'preview'; readonly moves: number | null };

/** A place in a replay. Several moves can share one time, so the time alone would not do. */
interface Place {
  /** The game's clock, in milliseconds. */
  readonly at: number;
  /** How many moves have been made. */
  readonly moves: number;
}

export interface Playhead extends Place {
  readonly isPlaying: boolean;
  readonly speed: number;
  /** The control that put it here, unless time did. */
  readonly cause?: Control;
  /** During a preview, the place to go back to. */
  readonly home?: Place;
}

/** When a replay's moves were made, and when it ends. */
interface Times {
  readonly moves: readonly { readonly at: number }[];
  readonly durationMs: number;
}

const START = { at: 0, moves: 0 };

/**
 * It follows the frames only while it plays, and stops by itself at the end. `frame$` gives the
 * milliseconds since the frame before, or since it was subscribed to.
 *
 *     control$    -p----p--p-------
 *     frame$      ---f-f-----f-f-f-
 *     playhead$   00-1-22--2-3-4---
 */
export function playheadOf(
  times: Times,
  control$: Observable<Control>,
  frame$: Observable<number>,
): Observable<Playhead> {
  const run = (from: Playhead): Observable<Playhead> =>
    frame$.pipe(
      scan((playhead, ms) => movedTo(playhead.at + ms * playhead.speed, playhead, times), from),
      takeWhile(({ isPlaying }) => isPlaying, true),
      startWith(from),
    );
  return control$.pipe(
    startWith<Control>({ kind: 'pause' }),
    switchScan(
      (before: Playhead, control) => {
        const playhead = playheadAfter(before, control, times);
        return playhead.isPlaying ? run(playhead) : of(playhead);
      },
      { ...START, isPlaying: false, speed: 1 },
    ),
    distinctUntilChanged(),
  );
}

/** A control that changes nothing gives the same object back. */
function playheadAfter(playhead: Playhead, cause: Control, times: Times): Playhead {
  const { at, moves, isPlaying, speed, home } = playhead;
  const paused = (place: Place): Playhead => ({ ...place, isPlaying: false, speed, cause });
  switch (cause.kind) {
    case 'play-or-pause': {
      const isAtEnd = at >= times.durationMs && moves === times.moves.length;
      return { ...paused(isAtEnd ? START : { at, moves }), isPlaying: !isPlaying };
    }
    case 'pause':
      return isPlaying ? paused({ at, moves }) : playhead;
    case 'speed':
      return { ...playhead, speed: cause.speed, cause };
    case 'seek':
      // The very start comes before the moves that were made at time 0.
      return cause.at > 0 ? movedTo(cause.at, playhead, times) : { ...paused(START), isPlaying };
    case 'step':
      return paused(placeAfter(moves + cause.by, times));
    case 'remark':
      return paused({ at: times.moves[cause.remark.move]!.at, moves: cause.remark.move });
    case 'preview':
      if (cause.moves === null) return home ? paused(home) : playhead;
      return { ...paused(placeAfter(cause.moves, times)), home: home ?? { at, moves } };
  }
}

function placeAfter(wanted: number, times: Times): Place {
  const moves = Math.max(0, Math.min(wanted, times.moves.length));
  return { at: times.moves[moves - 1]?.at ?? 0, moves };
}

function movedTo(wanted: number, { isPlaying, speed }: Playhead, times: Times): Playhead {
  const at = Math.min(wanted, times.durationMs);
  const moves = countUpTo(times.moves, at);
  return { at, moves, isPlaying: isPlaying && at < times.durationMs, speed };
}
