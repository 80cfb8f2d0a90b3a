import * as v from 'valibot';
import { refuse } from '../checks.ts';
import { isGarbled } from '../formats/encoding.ts';
import { kindOfText } from '../formats/text-kind.ts';
import { parseEntry, type HistoryEntry } from '../records/history-entry.ts';
import { cleanName } from '../records/name.ts';
import { parseProgressEntry, type ProgressEntry } from '../records/progress.ts';
import { parseQuarantined, type Quarantined } from '../records/quarantined.ts';
import { parseSavedGame, type SavedGame } from '../records/saved-game.ts';
import { parserOf, reasonOf } from '../records/stored.ts';
import {
  DEFAULT_PREFERENCES,
  isPreference,
  PREFERENCE_KEYS,
  SHARED_KEYS,
  type Preferences,
} from '../shared/preferences.ts';

const FORMAT = 'marblesweeper-backup';
const WANTED = 'Choose the .json file that Export backup wrote.';
const NOT_UTF_8 = 'Some of its letters are not UTF-8. Save it as UTF-8, and import it again.';
const ONE_GAME = 'The file is one game or board, not a backup. Open it from the More menu.';
/** A backup nests six deep, and the largest holds 50 million values. More could crash the tab. */
const MAX_NESTING = 64;
const MAX_VALUES = 60e6;

/** Everything that the player has stored. */
export interface Backup {
  readonly name: string;
  readonly settings: Partial<Preferences>;
  readonly inProgress: readonly SavedGame[];
  readonly setAside: readonly Quarantined[];
  /** What features keep for themselves. The first release wrote none. */
  readonly progress?: readonly ProgressEntry[];
  readonly games: readonly HistoryEntry[];
}

const parseOutline = parserOf(
  v.object({
    version: v.literal(1),
    name: v.string(),
    settings: v.record(v.string(), v.unknown()),
    inProgress: v.array(v.unknown()),
    setAside: v.array(v.unknown()),
    progress: v.optional(v.array(v.unknown())),
    games: v.array(v.unknown()),
  }),
);

/** The file's text, in pieces, with a game to a line. It is ASCII, which no editor can garble. */
export function writeBackup({ games, ...rest }: Backup): string[] {
  const head = asciiJsonOf({ format: FORMAT, version: 1, ...rest }).slice(0, -1);
  const lines = games.map((game, index) => `${index > 0 ? ',' : ''}\n${asciiJsonOf(game)}`);
  return [`${head},"games":[`, ...lines, '\n]}\n'];
}

/** Checks all of a backup, so that a bad one is refused before anything has been stored. */
export function parseBackup(text: string): Backup {
  refuse(wrongFileProblem(text) ?? sizeProblem(text));
  const data = parseJson(text);
  if (!v.is(v.object({ format: v.literal(FORMAT) }), data)) {
    const isGame = v.is(v.object({ moves: v.unknown() }), data);
    throw new RangeError(
      isGame ? ONE_GAME : `The file is JSON, but not a Marblesweeper backup. ${WANTED}`,
    );
  }
  const outline = within('The backup cannot be read', () => parseOutline(data));
  return {
    name: cleanName(outline.name),
    settings: settingsIn(outline.settings),
    games: parseEach('Game', outline.games, parseEntry),
    inProgress: parseEach('Game in progress', outline.inProgress, parseSavedGame),
    setAside: parseEach('Set-aside entry', outline.setAside, parseQuarantined),
    progress: outline.progress && parseEach('Progress entry', outline.progress, parseProgressEntry),
  };
}

/** A backup's settings fill in those that the player has not chosen here. */
export function settingsToImport(
  backedUp: Partial<Preferences>,
  own: Preferences,
): Partial<Preferences> {
  const unchosen = SHARED_KEYS.filter(
    (key) => key in backedUp && own[key] === DEFAULT_PREFERENCES[key],
  );
  return Object.fromEntries(unchosen.map((key) => [key, backedUp[key]]));
}

function settingsIn(stored: Record<string, unknown>): Partial<Preferences> {
  const keys = PREFERENCE_KEYS.filter((key) => key in stored);
  const wrong = keys.find((key) => !isPreference(key, stored[key]));
  if (wrong) throw new RangeError(`The backup's setting "${wrong}" has an impossible value.`);
  return Object.fromEntries(keys.map((key) => [key, stored[key]]));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new RangeError('The file is cut short or damaged.', { cause });
  }
}

/** Names what was picked by mistake, as far as its start tells. */
function wrongFileProblem(text: string): string | null {
  const start = text.trimStart().slice(0, 100);
  if (start === '') return 'The file is empty.';
  if (start.startsWith('{')) return isGarbled(text) ? NOT_UTF_8 : null;
  if (start.startsWith('PK\x03\x04')) return 'The file is a ZIP archive. Unpack it first.';
  if (/^"?Name"?\W+Ended \(UTC\)/.test(start))
    return `The file is the history as CSV, which is for spreadsheets and holds no moves. ${WANTED}`;
  const kind = kindOfText(text);
  if (kind === 'web-page') return 'The file is a web page. Its download may have failed.';
  return kind ? ONE_GAME : `The file is not a Marblesweeper backup. ${WANTED}`;
}

function sizeProblem(text: string): string | null {
  let [depth, values, isInString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += Number(character === '\\');
    else if (character === ',') values++;
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') [depth, values] = [depth + 1, values + 1];
    if (depth > MAX_NESTING) return 'The file is nested too deeply for a backup.';
    if (values > MAX_VALUES) return 'The file has too many entries for a backup.';
  }
  return null;
}

function parseEach<T>(noun: string, list: readonly unknown[], parse: (data: unknown) => T): T[] {
  return list.map((data, index) =>
    within(`${noun} ${index + 1} of the backup cannot be read`, () => parse(data)),
  );
}

function within<T>(context: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new RangeError(`${context}. ${reasonOf(cause).replace(/\.?$/, '.')}`, { cause });
  }
}

function asciiJsonOf(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\u007f-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
