import { distinctUntilChanged, map, merge, takeWhile, tap, type Observable } from 'rxjs';
import type { Game } from '../game.ts';
import { isOver } from '../status.ts';
import type { Attempt, AttemptStanding } from './attempts.ts';

/**
 * How a daily game stands: at first, at each change and at its end. Other tabs write attempts too,
 * so `standingNow` is asked at every move and second. While it is the first attempt (f), each of
 * those is recorded. Help (h) is recorded as its end, and makes the rest practice (p).
 *
 *     moves       --r-m---m-m-w
 *     helped$     ------h------
 *     standing$   f-----p-----(p|)
 */
export function standingsOf(
  game: Game,
  helped$: Observable<unknown>,
  standingNow: () => AttemptStanding,
  record: (outcome: Attempt['outcome']) => void,
): Observable<AttemptStanding> {
  const givenUp$ = helped$.pipe(tap(() => standingNow() === 'first' && record('helped')));
  return merge(game.turn$, game.seconds$, givenUp$).pipe(
    map(standingNow),
    tap((standing) => {
      if (standing === 'first' && game.status !== 'ready')
        record(isOver(game.status) ? game.status : 'playing');
    }),
    takeWhile((standing) => standing !== 'behind' && !isOver(game.status), true),
    distinctUntilChanged((before, now) => before === now && !isOver(game.status)),
  );
}
