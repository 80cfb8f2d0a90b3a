import {
  distinctUntilChanged,
  EMPTY,
  interval,
  map,
  merge,
  switchMap,
  type Observable,
} from 'rxjs';
import type { Status } from './status.ts';

/** Like `performance.now`: milliseconds since any fixed moment. */
export type Clock = () => number;

/** A pause can end anywhere in a second, so the timer looks at the clock more often than that. */
export const TICK_MS = 100;

/**
 * Ticks only while the game is being played. Each pause cancels the `interval`.
 * Here the game is ready (r), playing (p) and won (w).
 *
 *     status$   r--p--------w---
 *     ticks$    -------t---t----
 */
export function ticksOf(
  status$: Observable<Status>,
  interval$: Observable<unknown> = interval(TICK_MS),
): Observable<unknown> {
  return status$.pipe(switchMap((status) => (status === 'playing' ? interval$ : EMPTY)));
}

/** Whole seconds played. A hidden tab ticks late, so ticks are not counted: each reads the time. */
export function secondsOf(status$: Observable<Status>, elapsed: Clock): Observable<number> {
  return merge(status$, ticksOf(status$)).pipe(
    map(() => Math.floor(elapsed() / 1000)),
    distinctUntilChanged(),
  );
}

/** Adds up, in whole milliseconds, the time for which `isRunning` held. */
export class Stopwatch {
  readonly #now: Clock;
  readonly #isRunning: () => boolean;
  #total = 0;
  #lastLap = 0;

  constructor(now: Clock, isRunning: () => boolean) {
    this.#now = () => Math.round(now());
    this.#isRunning = isRunning;
  }

  read(now = this.#now()): number {
    return this.#total + (this.#isRunning() ? Math.max(0, now - this.#lastLap) : 0);
  }

  /** Reads the time and banks it. This must come before anything that may change `isRunning`. */
  lap(): number {
    const now = this.#now();
    this.#total = this.read(now);
    this.#lastLap = now;
    return this.#total;
  }
}
