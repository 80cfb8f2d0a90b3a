// The page reads these before its first paint, so they are checked without the schema library.
import { fieldProblem } from '../minefield.ts';
import type { Choice } from '../boards/presets.ts';
import { DEFAULT_PREFERENCES, type Preferences } from '../settings/settings.ts';

export type PreferenceKey = keyof Preferences;

export const PREFERENCE_KEYS = Object.keys(DEFAULT_PREFERENCES) as PreferenceKey[];

/** What a preference must be, beyond having the type of its default. */
const CHECKS: { [Key in PreferenceKey]?: (value: Preferences[Key]) => boolean } = {
  board: (board: Choice | null) => board !== null && !fieldProblem(board),
  mode: (mode) => ['classic', 'no-guess', 'ranked'].includes(mode),
  firstClick: (rule) => ['opening', 'cell'].includes(rule),
  theme: (theme) => ['system', 'light', 'dark'].includes(theme),
  volume: (volume) => volume >= 0 && volume <= 1,
  zoom: (zoom) => zoom >= 0.1 && zoom <= 10,
  longPressMs: (time) => time >= 50 && time <= 5000,
};

export function isPreference<Key extends PreferenceKey>(
  key: Key,
  value: unknown,
): value is Preferences[Key] {
  if (typeof value !== typeof DEFAULT_PREFERENCES[key]) return false;
  return CHECKS[key]?.(value as Preferences[Key]) ?? true;
}
