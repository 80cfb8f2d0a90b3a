import { parseAside } from '../../model/archive/aside.ts';
import { parseBackup, writeBackup, type Backup } from '../../model/archive/backup.ts';
import { CSV_HEADER, csvLineOf } from '../../model/archive/csv.ts';
import type { Draft } from '../../model/archive/draft.ts';
import { PREFERENCE_KEYS } from '../../model/archive/preferences.ts';
import { fileText } from '../../model/formats/text.ts';
import { DEFAULT_PREFERENCES, type Settings } from '../../model/settings/settings.ts';
import { asideShelf, readOrSetAside } from './aside.ts';
import { readDrafts, shelveDraft } from './drafts.ts';
import { mergeEntries, readEach, readEntry } from './history.ts';
import { draftsPocket, keyOf } from './journal.ts';
import { lastName, rememberName } from './name.ts';

/** A browser can hold no longer text than about this. */
const MAX_BACKUP_MB = 500;

export async function exportBackup(settings: Settings): Promise<Blob> {
  // Drafts come first, so that a game which ends meanwhile is caught in one place or the other.
  const inProgress = (await readDrafts()).filter((draft) => !isRankAtStake(draft));
  const games = await readEach((entry) => entry);
  const asides = (await asideShelf.keys()).map((key) =>
    readOrSetAside(asideShelf, key, parseAside),
  );
  const setAside = (await Promise.all(asides)).filter((aside) => aside !== null);
  const backup = { name: lastName(), settings: settings.values, inProgress, setAside, games };
  return new Blob(writeBackup(backup), { type: 'application/json' });
}

/** The file would show the mines of a ranked game that is being played. */
function isRankAtStake({ state, record }: Draft): boolean {
  return state === 'open' && record.mode === 'ranked' && !record.practice;
}

export async function exportCsv(): Promise<Blob> {
  const lines = await readEach(csvLineOf);
  return new Blob([CSV_HEADER, ...lines.reverse()], { type: 'text/csv;charset=utf-8' });
}

export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MAX_BACKUP_MB * 1e6) {
    throw new RangeError(`The file is over ${MAX_BACKUP_MB} MB, the limit for a backup.`);
  }
  return parseBackup(fileText(new Uint8Array(await file.arrayBuffer()), ['utf-8']));
}

/** Adds what is missing and takes nothing away. Returns how many games were new. */
export async function mergeBackup(backup: Backup, settings: Settings): Promise<number> {
  const added = await mergeEntries(backup.games);
  for (const aside of backup.setAside) await asideShelf.set(aside.id, aside);

  const known = new Set((await readDrafts()).map(({ id }) => id));
  for (const found of backup.inProgress) {
    if (known.has(found.id) || (await readEntry(found.id))) continue;
    const draft = found.state === 'open' ? { ...found, state: 'left' as const } : found;
    await shelveDraft(draft);
    draftsPocket.set(keyOf(draft), draft);
  }

  if (!lastName()) rememberName(backup.name);
  for (const key of PREFERENCE_KEYS) {
    // The board and the mode belong to the game on the screen.
    if (key === 'board' || key === 'mode' || !(key in backup.settings)) continue;
    const isUnchosen = settings.values[key] === DEFAULT_PREFERENCES[key];
    if (isUnchosen) settings.change({ [key]: backup.settings[key] });
  }
  return added;
}
