import { cleanName } from '../../../model/records/name.ts';
import {
  isPreference,
  PREFERENCE_KEYS,
  type PreferenceKey,
  type Preferences,
} from '../../../model/shared/preferences.ts';
import type { LocalStore } from './local-store.ts';

type Key = PreferenceKey | 'name';

/** Each preference has a key of its own, so that no tab undoes a change made in another. */
export class StoredPreferences {
  readonly store: LocalStore;

  constructor(store: LocalStore) {
    this.store = store;
  }

  read(keys = PREFERENCE_KEYS): Partial<Preferences> {
    const pairs = keys.map((key) => [key, valueIn(key, this.store.get(key))] as const);
    return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
  }

  /** The name that the player used last, or an empty one. */
  lastName(): string {
    return cleanName((valueIn('name', this.store.get('name')) as string | undefined) ?? '');
  }

  write(key: Key, value: unknown): void {
    const old = this.store.get(key);
    // A value that came from another tab is not written back, over that tab's next one.
    if (JSON.stringify(valueIn(key, old)) === JSON.stringify(value)) return;
    // One that cannot be read must go into quarantine first.
    if (old === null || valueIn(key, old) !== undefined) this.store.set(key, { version: 1, value });
  }
}

/** Undefined if what is stored cannot be read. */
export function valueIn(key: Key, stored: unknown): unknown {
  const { version, value } = (stored ?? {}) as Record<string, unknown>;
  const isSound = key === 'name' ? typeof value === 'string' : isPreference(key, value);
  return version === 1 && isSound ? value : undefined;
}
