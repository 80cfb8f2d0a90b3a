import { BehaviorSubject, distinctUntilChanged, map, type Observable } from 'rxjs';
import { mainPresetOf, PRESETS, type Choice } from '../boards/presets.ts';
import type { Mode, Setup } from '../record.ts';

export interface Preferences {
  readonly board: Choice;
  readonly mode: Mode;
  readonly firstClick: 'opening' | 'cell';
  readonly questionMarks: boolean;
  readonly clickChords: boolean;
  readonly sound: boolean;
  /** From 0 to 1. */
  readonly volume: number;
  readonly theme: 'system' | 'light' | 'dark';
  /** Cell size as a multiple of the size that fits the window. */
  readonly zoom: number;
  readonly longPressMs: number;
}

export const DEFAULT_PREFERENCES: Preferences = {
  board: PRESETS.beginner,
  mode: 'classic',
  firstClick: 'opening',
  questionMarks: true,
  clickChords: true,
  sound: true,
  volume: 0.7,
  theme: 'system',
  zoom: 1,
  longPressMs: 350,
};

/** The player's preferences, as a value that changes over time. */
export class Settings {
  readonly #values = new BehaviorSubject(DEFAULT_PREFERENCES);
  readonly values$ = this.#values.asObservable();

  get values(): Preferences {
    return this.#values.value;
  }

  watch<Key extends keyof Preferences>(key: Key): Observable<Preferences[Key]> {
    return this.values$.pipe(
      map((values) => values[key]),
      distinctUntilChanged(),
    );
  }

  change(changes: Partial<Preferences>): void {
    this.#values.next({ ...this.values, ...changes });
  }
}

/** The next game that these preferences ask for. */
export function setupOf(preferences: Preferences): Setup {
  const { board, mode, firstClick, questionMarks, clickChords } = preferences;
  const { unprotected, ...field } = board;
  // Everybody plays a ranked game by the default rules.
  if (mode === 'ranked' && mainPresetOf(field)) return { ...field, mode };
  return {
    ...field,
    mode: mode === 'ranked' ? 'classic' : mode,
    rules: { firstClick: unprotected ? 'none' : firstClick, questionMarks, clickChords },
  };
}
