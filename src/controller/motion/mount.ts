import {
  combineLatest,
  delayWhen,
  EMPTY,
  filter,
  merge,
  switchMap,
  take,
  type Observable,
  type Subscription,
} from 'rxjs';
import type { Game } from '../../model/game.ts';
import { changesIn } from '../../model/shared/operators.ts';
import type { Turn } from '../../model/turn.ts';
import { afterPaint } from '../../view/shared/page.ts';
import { lazy } from '../services/load.ts';
import type { Services } from '../services/services.ts';

const importMotion = lazy(() => import('./motion.ts'));

/** Follows each move with a brief motion. The next move, a new game or a replay cuts it short. */
export function mountMotion({ stage, settings, board, load, results }: Services): Subscription {
  const play = (event: Turn | 'best', game: Game): Observable<unknown> =>
    load(importMotion, { failure: null }).pipe(
      // Even working a motion out would hold up the move.
      delayWhen(afterPaint),
      switchMap(({ playMotion }) => playMotion(event, game, board)),
    );
  const motionsIn = (game: Game): Observable<unknown> =>
    merge(
      changesIn(game.turn$).pipe(switchMap((turn) => play(turn, game))),
      results.on('best').pipe(
        filter((best) => best.game === game),
        take(1),
        switchMap(() => play('best', game)),
      ),
    );
  return combineLatest([settings.watch('motion'), stage.liveGame$])
    .pipe(switchMap(([isOn, game]) => (isOn && game ? motionsIn(game) : EMPTY)))
    .subscribe();
}
