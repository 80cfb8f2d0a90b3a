import { distinctUntilKeyChanged, EMPTY, switchMap, takeUntil, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { isDailySized } from '../../model/shared/daily-field.ts';
import { lazy } from '../services/load.ts';
import type { DailyNeeds } from './ranking.ts';

const importDaily = lazy(() => import('./daily.ts'));

/** The daily board and its calendar. */
export function mountDaily(services: DailyNeeds): Subscription {
  const { games, links, load, movedOn$ } = services;
  return bindAll(
    links.on(['daily'], (link) =>
      load(importDaily).pipe(
        switchMap(({ openLink }) => openLink(link, services)),
        takeUntil(movedOn$),
      ),
    ),
    links.on(['calendar'], () =>
      load(importDaily).pipe(
        takeUntil(movedOn$),
        switchMap(({ showCalendar }) => showCalendar(services)),
      ),
    ),
    games.current$
      .pipe(
        distinctUntilKeyChanged('game'),
        switchMap((open) =>
          isDailySized(open.game)
            ? load(importDaily, { keepTrying: true }).pipe(
                switchMap(({ followGame }) => followGame(open, services)),
              )
            : EMPTY,
        ),
      )
      .subscribe(),
  );
}
