import { filter, map, merge, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { endedGamesOf, untilNewGame } from '../../model/shared/operators.ts';
import { lazy, mountOnRequest, preload } from '../services/load.ts';
import type { Services } from '../services/services.ts';

const importCoach = lazy(() => import('./coach.ts'));

/** Hints, chances, the auto-player, and the verdict on a loss. */
export function mountCoach(services: Services): Subscription {
  const { session, commands, load } = services;
  const loss$ = endedGamesOf(session.game$).pipe(
    filter((game) => game?.status === 'lost'),
    map(() => 'loss' as const),
  );
  return bindAll(
    preload(session.turn$, load, importCoach),
    mountOnRequest(
      merge(commands.on('hint', 'chances', 'auto-play', 'analyse'), loss$),
      // A game that has started meanwhile asked for nothing.
      load(importCoach).pipe(untilNewGame(session)),
      ({ bindCoach }, request$) => bindCoach(request$, services),
    ),
  );
}
