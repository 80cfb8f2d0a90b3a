import type { Subscription } from 'rxjs';
import type { Settings } from '../../model/shared/preferences.ts';
import { SettingsView } from '../../view/settings/settings.ts';

/** Shows the "Settings" dialog until it is closed, or the subscription ends. */
export function openSettings(settings: Settings): Subscription {
  const view = new SettingsView();
  return view.dialog.bind(
    view.bind(settings.values$),
    view.change$.subscribe((change) => settings.change(change)),
  );
}
