import * as v from 'valibot';
import { refuse } from '../checks.ts';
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

import { splitJson, type Pause } from './split-json.ts';

const FORMAT = 'marblesweeper-backup';
const WANTED = 'Choose the .json file that Export backup wrote.';
const ONE_GAME = 'The file is one game or board, not a backup. Open it from the More menu.';
/** Far more than the longest game, and little enough to parse in one go. */
const MAX_PART_LENGTH = 20e6;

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
    inProgress: v.tuple([v.number()]),
    setAside: v.tuple([v.number()]),
    progress: v.optional(v.tuple([v.number()])),
    games: v.tuple([v.number()]),
  }),
);

/** The file's text, in pieces, with a game to a line. It is ASCII, which no editor can garble. */
export function writeBackup({ games, ...rest }: Backup): string[] {
  const head = asciiJsonOf({ format: FORMAT, version: 1, ...rest }).slice(0, -1);
  const lines = games.map((game, index) => `${index > 0 ? ',' : ''}\n${asciiJsonOf(game)}`);
  return [`${head},"games":[`, ...lines, '\n]}\n'];
}

/** Checks all of a backup, so that a bad one is refused before anything has been stored. */
export async function parseBackup(text: string, pause: Pause = () => {}): Promise<Backup> {
  refuse(wrongFileProblem(text));
  // Finding the games takes about a quarter of the time.
  const split = await splitJson(text, (done) => pause(done / 4));
  const each = async <T>(
    noun: string,
    [list]: [number],
    parse: (data: unknown) => T,
  ): Promise<T[]> => {
    const parsed: T[] = [];
    for (const item of split.lists[list]!) {
      const data = parseJson(item);
      parsed.push(
        within(`${noun} ${parsed.length + 1} of the backup cannot be read`, () => parse(data)),
      );
      await pause((1 + (3 * parsed.length) / split.lists[list]!.length) / 4);
    }
    return parsed;
  };

  const data = parseJson(split.outline);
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
    games: await each('Game', outline.games, parseEntry),
    inProgress: await each('Game in progress', outline.inProgress, parseSavedGame),
    setAside: await each('Set-aside entry', outline.setAside, parseQuarantined),
    progress:
      outline.progress && (await each('Progress entry', outline.progress, parseProgressEntry)),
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
  if (text.length > MAX_PART_LENGTH)
    throw new RangeError('A part of the file is too long for a backup.');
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
  if (start.startsWith('{')) return null;
  if (start.startsWith('PK\x03\x04')) return 'The file is a ZIP archive. Unpack it first.';
  if (/^"?Name"?\W+Ended \(UTC\)/.test(start))
    return `The file is the history as CSV, which is for spreadsheets and holds no moves. ${WANTED}`;
  const kind = kindOfText(text);
  if (kind === 'web-page') return 'The file is a web page. Its download may have failed.';
  return kind ? ONE_GAME : `The file is not a Marblesweeper backup. ${WANTED}`;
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
