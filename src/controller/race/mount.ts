import { distinctUntilChanged, EMPTY, switchMap, type Subscription } from 'rxjs';
import { lazy } from '../services/load.ts';
import type { Services } from '../services/services.ts';

const importRace = lazy(() => import('./race.ts'));

/** Runs the race of any game that has a rival, whichever way it came to the board. */
export function mountRace(services: Services): Subscription {
  const { games, load } = services;
  return games.current$
    .pipe(
      distinctUntilChanged(
        (a, b) => a.game === b.game && a.beatMs === b.beatMs && a.pace === b.pace,
      ),
      switchMap(({ game, beatMs, pace }) =>
        beatMs === undefined
          ? EMPTY
          : load(importRace, { keepTrying: true }).pipe(
              switchMap(({ showRace }) => showRace(game, beatMs, pace, services)),
            ),
      ),
    )
    .subscribe();
}
