import {
  distinctUntilChanged,
  filter,
  map,
  merge,
  pairwise,
  startWith,
  type Observable,
} from 'rxjs';
import type { Game } from '../game.ts';
import type { Move } from '../move.ts';
import { isRanked } from '../shared/what-counts.ts';

/**
 * Stops the clock, p, while a dialog covers a running game, and starts it again, r. Leaving for
 * another tab stops it too. A game that was paused already stays so, and a ranked one cannot pause.
 *
 *     isCovered$   -t-t-f---
 *     left$        -------l-
 *     moves$       -p---r-p-
 */
export function pausesWhile(
  isCovered$: Observable<boolean>,
  left$: Observable<unknown>,
  game: Game,
): Observable<Move> {
  const canPause = (): boolean => game.status === 'playing' && !isRanked(game);
  const byDialog$ = isCovered$.pipe(
    distinctUntilChanged(),
    map((isCovered) => isCovered && canPause()),
    startWith(false),
    pairwise(),
    filter(([hasPaused, pauses]) => pauses || (hasPaused && game.status === 'paused')),
    map(([, pauses]): Move => ({ kind: pauses ? 'pause' : 'resume' })),
  );
  const byLeaving$ = left$.pipe(
    filter(canPause),
    map((): Move => ({ kind: 'pause' })),
  );
  return merge(byDialog$, byLeaving$);
}
