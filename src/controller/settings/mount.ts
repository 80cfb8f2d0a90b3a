import {
  distinctUntilChanged,
  filter,
  map,
  merge,
  mergeMap,
  skip,
  switchMap,
  withLatestFrom,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import { PREFERENCE_KEYS, SHARED_KEYS, takesNewRules } from '../../model/shared/preferences.ts';
import { keysChangedElsewhere } from '../../view/settings/other-tabs.ts';
import { bindTheme } from '../../view/settings/theme.ts';
import { lazy } from '../services/load.ts';
import type { Services } from '../services/services.ts';
import { SETTINGS } from '../services/storage/storage.ts';

const importDialog = lazy(() => import('./settings.ts'));

/** Stores each change of a preference, follows other tabs, applies the theme, and opens "Settings". */
export function mountSettings(services: Services): Subscription {
  const { settings, storage, stage, games, commands, load } = services;
  const change$ = merge(
    ...PREFERENCE_KEYS.map((key) =>
      settings.watch(key).pipe(
        skip(1),
        map((value) => ({ key, value })),
      ),
    ),
  );
  const otherTabsChange$ = keysChangedElsewhere().pipe(
    mergeMap((changed) => SHARED_KEYS.filter((key) => changed === `${SETTINGS}/${key}`)),
    map((key) => storage.preferences.read([key])),
  );
  const restart$ = settings.values$.pipe(
    map(({ firstClick, questionMarks, clickChords }) => [firstClick, questionMarks, clickChords]),
    distinctUntilChanged((before, after) => before.join() === after.join()),
    skip(1),
    withLatestFrom(stage.liveGame$),
    filter(([, game]) => game !== null && takesNewRules(game)),
  );
  const dialog$ = commands.on('settings').pipe(
    switchMap(() => load(importDialog)),
    bindLatest(({ openSettings }) => openSettings(settings)),
  );

  return bindAll(
    change$.subscribe(({ key, value }) => storage.preferences.write(key, value)),
    otherTabsChange$.subscribe((changes) => settings.change(changes)),
    restart$.subscribe(() => games.startNew()),
    bindTheme(settings.values$),
    dialog$.subscribe(),
  );
}
