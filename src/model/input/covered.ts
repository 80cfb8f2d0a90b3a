import { distinctUntilChanged, filter, map, pairwise, startWith, type Observable } from 'rxjs';
import type { Game } from '../game.ts';
import type { Move } from '../move.ts';
import { isRanked } from '../shared/what-counts.ts';

/**
 * Stops the clock, p, while a dialog covers a running game, and starts it again, r. A game that
 * was paused already stays so, and a ranked one cannot pause.
 *
 *     isCovered$   -t-t-f-
 *     moves$       -p---r-
 */
export function pausesWhile(
  isCovered$: Observable<boolean>,
  current: () => Game,
): Observable<Move> {
  const canPause = (game: Game): boolean => game.status === 'playing' && !isRanked(game);
  return isCovered$.pipe(
    distinctUntilChanged(),
    map((isCovered) => (isCovered && canPause(current()) ? current() : null)),
    startWith(null),
    pairwise(),
    map(([paused, pausing]): Move | null => {
      if (pausing) return { kind: 'pause' };
      return paused === current() && paused.status === 'paused' ? { kind: 'resume' } : null;
    }),
    filter((move) => move !== null),
  );
}
