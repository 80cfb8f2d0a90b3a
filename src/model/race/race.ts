import {
  combineLatest,
  distinctUntilChanged,
  filter,
  map,
  merge,
  startWith,
  type Observable,
} from 'rxjs';
import type { Game } from '../game.ts';
import { solvedBbbvOf, type Anatomy } from '../records/measures.ts';
import { isOver } from '../status.ts';
import { ticksOf } from '../timer.ts';

/**
 * How much of the board's 3BV each has solved. 3BV (`bbbv`) is the fewest clicks that clear a
 * board, and its `Anatomy` lists them.
 */
export interface Race {
  readonly you: number;
  readonly rival: number;
}

/**
 * Two timelines as one. Yours is live. The rival's is a recording, the time of each 3BV, which your
 * clock plays: so it starts when you start, and stands while you pause. Here its `splits` are 1, 2
 * and 4, and the race goes from 0:0 (a) by 0:1, 1:1, 1:2 and 2:2 to 2:3 (f).
 *
 *     you$     0--1-----2---
 *     clock$   -1---2-3---4-
 *     rival$   01---2-----3-
 *     race$    ab-c-d---e-f-
 */
export function raceOf(
  you$: Observable<number>,
  clock$: Observable<number>,
  splits: readonly number[],
): Observable<Race> {
  const rival$ = clock$.pipe(
    map((now) => splits.filter((at) => at <= now).length),
    startWith(0),
    distinctUntilChanged(),
  );
  return combineLatest({ you: you$, rival: rival$ });
}

/** The 3BV that a game seems to have solved, now and after each move that changes it. */
export function solvedOf(game: Game, anatomy: Anatomy): Observable<number> {
  return game.turn$.pipe(
    startWith(null),
    map(() => {
      const count = isOver(game.status) ? solvedBbbvOf : seenBbbvOf;
      return count(anatomy, (cell) => game.board.cell(cell).clicked);
    }),
    distinctUntilChanged(),
  );
}

/**
 * The true count would be a hint: a number that adds nothing to it borders a covered opening. So
 * each open number counts, until an opening that is in sight takes it in.
 */
function seenBbbvOf({ openings, numbers }: Anatomy, isOpen: (cell: number) => boolean): number {
  const seen = openings.filter((cells) => cells.some((cell) => !numbers[cell] && isOpen(cell)));
  const taken = new Set(seen.flat());
  return seen.length + numbers.filter((_, cell) => isOpen(cell) && !taken.has(cell)).length;
}

/** A game's time from its first reveal on: at each tick, and as it stops. */
export function clockOf(game: Game): Observable<number> {
  const begun$ = game.status$.pipe(filter((status) => status !== 'ready'));
  return merge(begun$, ticksOf(begun$)).pipe(map(() => game.elapsedMs));
}

/** By how many milliseconds you were ahead at each 3BV that you solved. Behind is below zero. */
export function leadsOf(yours: readonly number[], rivals: readonly number[]): number[] {
  return yours.map((at, index) => rivals[index]! - at);
}

/** What each quarter of the way added to the lead. */
export function gainsByQuarter(leads: readonly number[]): number[] {
  const leadAfter = (quarters: number): number =>
    leads[Math.round((leads.length * quarters) / 4) - 1] ?? 0;
  return [1, 2, 3, 4].map((quarter) => leadAfter(quarter) - leadAfter(quarter - 1));
}
