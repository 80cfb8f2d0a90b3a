import {
  distinctUntilChanged,
  filter,
  map,
  merge,
  mergeMap,
  switchMap,
  type Observable,
  type Subscription,
} from 'rxjs';
import type { Game } from '../../model/game.ts';
import { prefersReducedMotion } from '../../view/shared/page.ts';
import { lazy } from '../services/load.ts';
import type { Services } from '../services/services.ts';

const importMotion = lazy(() => import('./motion.ts'));

interface Needs extends Services {
  readonly personalBest$: Observable<Game>;
}

/** Follows each move with a brief motion. A new game or a replay cuts it short. */
export function mountMotion(needs: Needs): Subscription {
  const { stage, settings, load, personalBest$ } = needs;
  const best$ = personalBest$.pipe(distinctUntilChanged());
  const motionsIn = (game: Game): Observable<unknown> =>
    merge(
      game.turn$,
      // The stream repeats its last value, which is no news to a game that is back from a replay.
      game.status === 'won'
        ? []
        : best$.pipe(
            filter((best) => best === game),
            map(() => 'best' as const),
          ),
    ).pipe(
      filter(() => settings.values.motion && !prefersReducedMotion()),
      mergeMap((event) =>
        load(importMotion, { failure: null }).pipe(
          switchMap(({ playMotion }) => playMotion(event, game, needs)),
        ),
      ),
    );
  return stage.liveGame$.pipe(switchMap((game) => (game ? motionsIn(game) : []))).subscribe();
}
