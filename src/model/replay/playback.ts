import {
  BehaviorSubject,
  distinctUntilChanged,
  EMPTY,
  map,
  switchMap,
  type Observable,
  type Subscription,
} from 'rxjs';
import { countUpTo } from './search.ts';

/** A place in a replay. Several moves can share one time, so the time alone would not do. */
export interface Playhead {
  /** The game's clock, in milliseconds. */
  readonly at: number;
  /** How many moves have been made. */
  readonly moves: number;
  readonly isPlaying: boolean;
  /** During a preview, the place to go back to. */
  readonly home?: Playhead;
}

/** The buttons of a video player, over the times of a game's moves. */
export class Playback {
  readonly durationMs: number;
  /**
   * It follows the frames only while it plays, and stops by itself at the end.
   *
   *     playOrPause   -p----h--p-------
   *     frame$       ---f-f-----f-f---
   *     playhead$    00-1-22--2-3-4---
   */
  readonly playhead$: Observable<Playhead>;

  readonly #playhead = new BehaviorSubject<Playhead>({ at: 0, moves: 0, isPlaying: false });
  readonly #moves: readonly { readonly at: number }[];
  readonly #frame$: Observable<number>;
  #speed = 1;

  /** `frame$` gives the milliseconds since the frame before, or since it was subscribed to. */
  constructor(
    moves: readonly { readonly at: number }[],
    durationMs: number,
    frame$: Observable<number>,
  ) {
    this.durationMs = durationMs;
    this.playhead$ = this.#playhead.asObservable();
    this.#moves = moves;
    this.#frame$ = frame$;
  }

  get playhead(): Playhead {
    return this.#playhead.value;
  }

  /** Lets time pass for as long as the subscription lasts. */
  run(): Subscription {
    return this.playhead$
      .pipe(
        map(({ isPlaying }) => isPlaying),
        distinctUntilChanged(),
        switchMap((isPlaying) => (isPlaying ? this.#frame$ : EMPTY)),
      )
      .subscribe((elapsed) => this.#advanceTo(this.playhead.at + elapsed * this.#speed));
  }

  /** At the end, it starts again. */
  play(): void {
    const { at, moves } = this.playhead;
    const isAtEnd = at >= this.durationMs && moves === this.#moves.length;
    this.#playhead.next({ ...(isAtEnd ? { at: 0, moves: 0 } : { at, moves }), isPlaying: true });
  }

  pause(): void {
    if (this.playhead.isPlaying) this.#playhead.next({ ...this.playhead, isPlaying: false });
  }

  playOrPause(): void {
    if (this.playhead.isPlaying) this.pause();
    else this.play();
  }

  setSpeed(speed: number): void {
    this.#speed = speed;
  }

  /** Goes to a time, and plays on if it was playing. The very start comes before any move. */
  seek(at: number): void {
    if (at > 0) this.#advanceTo(at);
    else this.#playhead.next({ at: 0, moves: 0, isPlaying: this.playhead.isPlaying });
  }

  /** Pauses the replay as it was after so many moves. */
  goTo(wanted: number): void {
    this.#playhead.next(this.#pausedAfter(wanted));
  }

  /** As `goTo`, but null then goes back, unless another button has been used in the meantime. */
  preview(moves: number | null): void {
    const { home = { ...this.playhead, isPlaying: false } } = this.playhead;
    if (moves !== null) this.#playhead.next({ ...this.#pausedAfter(moves), home });
    else if (this.playhead.home) this.#playhead.next(home);
  }

  /** Pauses the replay at the instant before the move with this index. */
  seekBefore(move: number): void {
    this.#playhead.next({ at: this.#moves[move]?.at ?? 0, moves: move, isPlaying: false });
  }

  #pausedAfter(wanted: number): Playhead {
    const moves = Math.max(0, Math.min(wanted, this.#moves.length));
    return { at: this.#moves[moves - 1]?.at ?? 0, moves, isPlaying: false };
  }

  #advanceTo(wanted: number): void {
    const at = Math.min(wanted, this.durationMs);
    const isPlaying = this.playhead.isPlaying && at < this.durationMs;
    this.#playhead.next({ at, moves: countUpTo(this.#moves, at), isPlaying });
  }
}
