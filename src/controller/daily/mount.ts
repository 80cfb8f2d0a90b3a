import { EMPTY, switchMap, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Game } from '../../model/game.ts';
import { DAILY_FIELD } from '../../model/shared/daily-field.ts';
import { sameField } from '../../model/shared/presets.ts';
import { lazy } from '../services/load.ts';
import type { Services } from '../services/services.ts';

const importDaily = lazy(() => import('./daily.ts'));

/** The daily board, its calendar, and links that carry a time to beat. */
export function mountDaily(services: Services): Subscription {
  const { session, links, load } = services;
  // A daily board can also come back from a reload, or by a shared link.
  const follow = (game: Game): Observable<unknown> =>
    game.practice && sameField(game.field, DAILY_FIELD)
      ? load(importDaily, { keepTrying: true }).pipe(
          switchMap(({ followGame }) => followGame(game, services)),
        )
      : EMPTY;
  return bindAll(
    session.game$.pipe(switchMap(follow)).subscribe(),
    links.on(['daily', 'calendar', 'beat'], (link) =>
      load(importDaily).pipe(switchMap(({ openLink }) => openLink(link, services))),
    ),
  );
}
