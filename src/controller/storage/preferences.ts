import { skip } from 'rxjs';
import { isPreference, PREFERENCE_KEYS } from '../../model/archive/preferences.ts';
import type { PreferenceKey } from '../../model/archive/preferences.ts';
import type { Settings } from '../../model/settings/settings.ts';
import { Pocket } from './pocket.ts';

export const settingsPocket = new Pocket('marblesweeper/settings');

/** Each preference has a key of its own, so that no tab undoes a change made in another. */
export function keepPreferences(settings: Settings): void {
  for (const key of PREFERENCE_KEYS) {
    const stored = settingsPocket.get(key);
    if (isReadable(key, stored)) settings.change({ [key]: stored.value });

    const change$ = settings.watch(key).pipe(skip(1));
    change$.subscribe((value) => {
      const old = settingsPocket.get(key);
      // One that cannot be read must be set aside first.
      if (old === null || isReadable(key, old)) settingsPocket.set(key, { version: 1, value });
    });
  }
}

export function isReadable(key: PreferenceKey, stored: unknown): stored is { value: unknown } {
  const { version, value } = (stored ?? {}) as Record<string, unknown>;
  return version === 1 && isPreference(key, value);
}
