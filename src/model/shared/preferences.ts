import { BehaviorSubject, distinctUntilChanged, map, type Observable } from 'rxjs';
import type { Game } from '../game.ts';
import { fieldProblem } from '../minefield.ts';
import { MODES, type Mode, type Setup } from '../record.ts';
import { ENCODINGS, type Encoding } from './encodings.ts';
import { switchesOf } from './modes.ts';
import { mainPresetOf, noGuessProblem, PRESETS, sameField, type Choice } from './presets.ts';

export interface Preferences {
  readonly board: Choice;
  readonly mode: Mode;
  readonly firstClick: 'opening' | 'cell';
  readonly questionMarks: boolean;
  readonly clickChords: boolean;
  /** Whether to ask before help turns a game into practice. A ranked game always asks. */
  readonly askBeforeHelp: boolean;
  readonly sound: boolean;
  /** From 0 to 1. */
  readonly volume: number;
  readonly theme: 'system' | 'light' | 'dark';
  /** Cell size as a multiple of the size that fits the window. */
  readonly zoom: number;
  /** The zoom that a pinch left on each size of board, such as "30x16". */
  readonly pinches: Readonly<Record<string, number>>;
  readonly skin: 'modern' | 'classic';
  readonly motion: boolean;
  /** Whether a number with all its flags is dimmed. */
  readonly dimNumbers: boolean;
  /** Whether the clock shows only once the game is over. */
  readonly hideClock: boolean;
  /** Whether the ways to Learn RxJS and Streams are left off the page. Their links still work. */
  readonly hideLearning: boolean;
  readonly longPressMs: number;
  /** How to read a player's name in a replay that states no encoding. */
  readonly encoding: Encoding;
}

export const DEFAULT_PREFERENCES: Preferences = {
  board: PRESETS.beginner,
  mode: 'classic',
  firstClick: 'opening',
  questionMarks: true,
  clickChords: true,
  askBeforeHelp: true,
  sound: true,
  volume: 0.7,
  theme: 'system',
  zoom: 1,
  pinches: {},
  skin: 'modern',
  motion: true,
  dimNumbers: false,
  hideClock: false,
  hideLearning: false,
  longPressMs: 350,
  encoding: 'utf-8',
};

/** The player's preferences, as a value that changes over time. */
export class Settings {
  readonly values$: Observable<Preferences>;
  readonly #values: BehaviorSubject<Preferences>;

  constructor(stored: Partial<Preferences> = {}) {
    this.#values = new BehaviorSubject({ ...DEFAULT_PREFERENCES, ...stored });
    this.values$ = this.#values.asObservable();
  }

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

/** Rules apply from the next game, and a fresh board that nobody has touched is the next game. */
export function takesNewRules({ record, practice }: Game): boolean {
  return record.moves.length === 0 && record.layout === null && !practice;
}

/** The next game that these preferences ask for. */
export function setupOf(preferences: Preferences): Setup {
  const { board, mode, firstClick, questionMarks, clickChords } = preferences;
  const { noGuess, ranked } = switchesOf(mode);
  const { unprotected, ...field } = board;
  // Times are kept by size, so a custom 2 × 1 has to be the same gamble as the preset.
  const isGamble = unprotected || sameField(field, PRESETS['fifty-fifty']);
  // The first click decides which boards can come up, so in a ranked game it is the same for all.
  if (ranked && mainPresetOf(field))
    return { ...field, mode, rules: { questionMarks, clickChords } };
  return {
    ...field,
    mode: noGuess && !noGuessProblem(field) ? 'no-guess' : 'classic',
    rules: { firstClick: isGamble ? 'none' : firstClick, questionMarks, clickChords },
  };
}
// The page reads these before its first paint, so they are checked without the schema library.

export type PreferenceKey = keyof Preferences;

export const PREFERENCE_KEYS = Object.keys(DEFAULT_PREFERENCES) as PreferenceKey[];
/** Those that other tabs and backups may change. The board and the mode belong to the game on the screen. */
export const SHARED_KEYS = PREFERENCE_KEYS.filter((key) => key !== 'board' && key !== 'mode');

/** What a preference must be, beyond having the type of its default. */
const CHECKS: { [Key in PreferenceKey]?: (value: Preferences[Key]) => boolean } = {
  board: (board: Choice | null) => board !== null && !fieldProblem(board),
  mode: (mode) => MODES.includes(mode),
  firstClick: (rule) => ['opening', 'cell'].includes(rule),
  theme: (theme) => ['system', 'light', 'dark'].includes(theme),
  volume: (volume) => volume >= 0 && volume <= 1,
  skin: (skin) => ['modern', 'classic'].includes(skin),
  zoom: isZoom,
  pinches: (pinches: object | null) => pinches !== null && Object.values(pinches).every(isZoom),
  longPressMs: (time) => time >= 50 && time <= 5000,
  encoding: (encoding) => ENCODINGS.includes(encoding),
};

function isZoom(zoom: unknown): boolean {
  return typeof zoom === 'number' && zoom >= 0.1 && zoom <= 10;
}

export function isPreference<Key extends PreferenceKey>(
  key: Key,
  value: unknown,
): value is Preferences[Key] {
  if (typeof value !== typeof DEFAULT_PREFERENCES[key]) return false;
  return CHECKS[key]?.(value as Preferences[Key]) ?? true;
}
