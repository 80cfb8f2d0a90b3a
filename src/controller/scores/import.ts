import { fileText } from '../../model/formats/text.ts';
import { inRows } from '../../model/grid.ts';
import { isReplaced } from '../../model/records/progress.ts';
import { reasonOf } from '../../model/records/stored.ts';
import { replay } from '../../model/records/replay.ts';
import { parseBackup, settingsToImport, type Backup } from '../../model/scores/backup.ts';
import type { Pause } from '../../model/scores/split-json.ts';
import { counted } from '../../model/shared/words.ts';
import type { Dialog } from '../../view/shared/dialog.ts';
import type { Services } from '../services/services.ts';
import type { Database } from '../services/storage/database.ts';
import { progressStoreOf } from '../services/storage/progress-store.ts';
import { keyOf } from '../services/storage/storage.ts';

/** A browser can hold no longer text than about this. */
const MAX_BACKUP_MB = 500;
const GAMES_AT_A_TIME = 1000;
/** How long the import may keep the page from painting and from hearing the player. */
const BUSY_MS = 25;

/** Checks a backup, adds what is missing, and says what came of it. */
export async function importFile(
  file: File,
  dialog: Dialog,
  database: Database,
  services: Services,
): Promise<void> {
  dialog.say(`Importing ${file.name}…`);
  const backup = await readBackup(file, progress(`Checking ${file.name}`, dialog)).catch(
    (cause) => {
      throw new Error(`Nothing was imported from ${file.name}. ${reasonOf(cause)}`, { cause });
    },
  );
  try {
    const added = await addGames(backup, database, progress(`Importing ${file.name}`, dialog));
    const unfinished = await addSavedGames(backup, database, services);
    if (unfinished.length > 0) services.results.send({ kind: 'imported', ids: unfinished });
    for (const value of backup.setAside) await database.quarantine.store.set(value.id, value);
    const progressed = await progressStoreOf(services.storage).import(backup.progress ?? []);
    adoptSettings(backup, services);
    const known = backup.games.length - added;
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

/** Gives the page its turn, and says how far the work is: in tenths, since each one is spoken. */
function progress(doing: string, dialog: Dialog): Pause {
  let [busySince, tenthsSaid] = [performance.now(), 0];
  return async (done) => {
    if (performance.now() - busySince < BUSY_MS) return;
    const tenths = Math.floor(done * 10);
    if (tenths > tenthsSaid) dialog.say(`${doing}… ${(tenthsSaid = tenths) * 10} %`);
    await new Promise((resume) => setTimeout(resume));
    busySince = performance.now();
  };
}

async function readBackup(file: Blob, pause: Pause): Promise<Backup> {
  if (file.size > MAX_BACKUP_MB * 1e6) {
    throw new RangeError(`The file is over ${MAX_BACKUP_MB} MB, the limit for a backup.`);
  }
  return parseBackup(fileText(new Uint8Array(await file.arrayBuffer())), pause);
}

/** Returns how many were new. */
async function addGames({ games }: Backup, { history }: Database, pause: Pause): Promise<number> {
  const batches = inRows(games, GAMES_AT_A_TIME);
  let added = 0;
  for (const [index, batch] of batches.entries()) {
    await pause(index / batches.length);
    added += await history.merge(batch);
  }
  return added;
}

/** Returns the ids of those that were new, and can be played on. */
async function addSavedGames(
  { inProgress }: Backup,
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

function adoptSettings(backup: Backup, { settings, storage }: Services): void {
  if (!storage.preferences.lastName()) storage.preferences.write('name', backup.name);
  settings.change(settingsToImport(backup.settings, settings.values));
}
