import type { HistoryEntry } from '../../model/records/history-entry.ts';
import { isReplaced } from '../../model/records/progress.ts';
import { reasonOf } from '../../model/records/stored.ts';
import { replay } from '../../model/records/replay.ts';
import { settingsToImport } from '../../model/scores/backup.ts';
import { counted } from '../../model/shared/words.ts';
import type { Dialog } from '../../view/shared/dialog.ts';
import type { Services } from '../services/services.ts';
import type { Database } from '../services/storage/database.ts';
import { progressStoreOf } from '../services/storage/progress-store.ts';
import { keyOf } from '../services/storage/storage.ts';
import type { CheckedBackup } from './check-backup.ts';
import { checkInWorker } from './check-in-worker.ts';

/** Checks a backup, adds what is missing, and says what came of it. */
export async function importFile(
  file: File,
  dialog: Dialog,
  database: Database,
  services: Services,
): Promise<void> {
  dialog.say(`Checking ${file.name}…`);
  const backup = await checkInWorker(file).catch((cause) => {
    throw new Error(`Nothing was imported from ${file.name}. ${reasonOf(cause)}`, { cause });
  });
  try {
    const added = await addGames(backup, database, (percent) =>
      dialog.say(`Importing ${file.name}… ${percent} %`),
    );
    const unfinished = await addSavedGames(backup, database, services);
    if (unfinished.length > 0) services.results.send({ kind: 'imported', ids: unfinished });
    for (const value of backup.setAside) await database.quarantine.store.set(value.id, value);
    const progressed = await progressStoreOf(services.storage).import(backup.progress ?? []);
    adoptSettings(backup, services);
    const known = backup.gameCount - added;
    const facts = [
      `Imported ${counted(added, 'game')}.`,
      known > 0 && `You had the other ${known} already.`,
      progressed.length > 0 && 'Your progress was merged.',
      progressed.some(isReplaced) &&
        'Where code differed, the later is shown, and the other is under Earlier versions.',
      unfinished.length > 0 &&
        `It also held ${counted(unfinished.length, 'game')} in progress: close this, and choose “Back to my game”.`,
    ];
    dialog.say(facts.filter(Boolean).join(' '));
  } catch (cause) {
    const advice = 'Nothing is lost, and importing it again adds the rest.';
    throw new Error(`The import stopped part way. ${reasonOf(cause)} ${advice}`, { cause });
  }
}

/** Returns how many were new. It says how far it is in tenths, since each one is spoken. */
async function addGames(
  { batches }: CheckedBackup,
  { history }: Database,
  onPercent: (percent: number) => void,
): Promise<number> {
  const percentAt = (index: number): number => Math.floor((10 * index) / batches.length) * 10;
  let added = 0;
  for (const [index, batch] of batches.entries()) {
    if (index > 0 && percentAt(index) > percentAt(index - 1)) onPercent(percentAt(index));
    added += await history.merge(JSON.parse(await batch.text()) as HistoryEntry[]);
  }
  return added;
}

/** Returns the ids of those that were new, and can be played on. */
async function addSavedGames(
  { inProgress }: CheckedBackup,
  { history, savedGames }: Database,
  { storage }: Services,
): Promise<string[]> {
  const known = new Set((await savedGames.readAll()).map(({ id }) => id));
  const added = new Set<string>();
  for (const found of inProgress) {
    if (known.has(found.id) || (await history.read(found.id))) continue;
    const saved = found.state === 'open' ? { ...found, state: 'left' as const } : found;
    await savedGames.writeDurable(saved);
    storage.savedGames.set(keyOf(saved), saved);
    if (saved.state !== 'closed' && replay(saved.record).status !== 'ready') added.add(saved.id);
  }
  return [...added];
}

function adoptSettings(backup: CheckedBackup, { settings, storage }: Services): void {
  if (!storage.preferences.lastName()) storage.preferences.write('name', backup.name);
  settings.change(settingsToImport(backup.settings, settings.values));
}
