import { skip, switchMap, type Subscription } from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import {
  PREFERENCE_KEYS,
  takesNewRules,
  type PreferenceKey,
} from '../../model/shared/preferences.ts';
import type { SettingsView } from '../../view/settings/settings.ts';
import { bindTheme } from '../../view/settings/theme.ts';
import { lazy } from '../services/load.ts';
import type { Services } from '../services/services.ts';

const importDialog = lazy(() => import('../../view/settings/settings.ts'));

/** Stores each change of a preference, applies the theme, and opens "Settings". */
export function mountSettings(services: Services): Subscription {
  const { settings, storage, commands, load } = services;
  const store = (key: PreferenceKey): Subscription => {
    const change$ = settings.watch(key).pipe(skip(1));
    return change$.subscribe((value) => storage.preferences.write(key, value));
  };
  const code$ = commands.on('settings').pipe(switchMap(() => load(importDialog)));

  return bindAll(
    ...PREFERENCE_KEYS.map(store),
    bindTheme(settings.watch('theme')),
    code$
      .pipe(bindLatest(({ SettingsView }) => bindDialog(new SettingsView(), services)))
      .subscribe(),
  );
}

function bindDialog(view: SettingsView, services: Services): Subscription {
  const { settings, session, stage, games } = services;
  return view.dialog.bind(
    settings.values$.subscribe((values) => view.show(values)),
    view.comfortChange$.subscribe((change) => settings.change(change)),
    view.ruleChange$.subscribe((change) => {
      settings.change(change);
      if (stage.isLive && takesNewRules(session.game)) games.startNew();
    }),
  );
}
