import {
  combineLatest,
  delayWhen,
  distinctUntilChanged,
  EMPTY,
  filter,
  merge,
  switchMap,
  type Observable,
  type Subscription,
} from 'rxjs';
import type { Game } from '../../model/game.ts';
import { changesIn } from '../../model/shared/operators.ts';
import type { Turn } from '../../model/turn.ts';
import { afterPaint, prefersReducedMotion } from '../../view/shared/page.ts';
import { lazy } from '../services/load.ts';
import type { Services } from '../services/services.ts';

const importMotion = lazy(() => import('./motion.ts'));

/** Follows each move with a brief motion. The next move, a new game or a replay cuts it short. */
export function mountMotion(needs: Services): Subscription {
  const { stage, settings, load, results } = needs;
  const best$ = results.best$.pipe(distinctUntilChanged());
  const play = (event: Turn | 'best', game: Game): Observable<unknown> =>
    prefersReducedMotion()
      ? EMPTY
      : load(importMotion, { failure: null }).pipe(
          // Even working a motion out would hold up the move.
          delayWhen(afterPaint),
          switchMap(({ playMotion }) => playMotion(event, game, needs)),
        );
  const motionsIn = (game: Game): Observable<unknown> => {
    // The stream repeats its last value, which is no news to a game that is back from a replay.
    const isBest$ = game.status === 'won' ? EMPTY : best$.pipe(filter((best) => best === game));
    return merge(
      changesIn(game.turn$).pipe(switchMap((turn) => play(turn, game))),
      isBest$.pipe(switchMap(() => play('best', game))),
    );
  };
  return combineLatest([settings.watch('motion'), stage.liveGame$])
    .pipe(switchMap(([isOn, game]) => (isOn && game ? motionsIn(game) : EMPTY)))
    .subscribe();
}
