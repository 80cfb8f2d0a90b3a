import {
  concatMap,
  exhaustMap,
  from,
  EMPTY,
  ignoreElements,
  merge,
  of,
  type Observable,
} from 'rxjs';
import { parseQuarantined } from '../../model/records/quarantined.ts';
import { writeBackup } from '../../model/scores/backup.ts';
import { CSV_HEADER, csvLineOf } from '../../model/scores/csv.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { isRanked } from '../../model/shared/what-counts.ts';
import type { BackupView } from '../../view/scores/backup.ts';
import type { Dialog } from '../../view/shared/dialog.ts';
import { download } from '../../view/shared/export.ts';
import type { Services } from '../services/services.ts';
import type { Database } from '../services/storage/database.ts';
import { progressStoreOf } from '../services/storage/progress-store.ts';
import { showEviction } from './eviction.ts';
import { importFile, type ImportNeeds } from './import.ts';

/** Exports and imports for the "Backup" page. It emits after each import. */
export function backupsOf(
  view: BackupView,
  dialog: Dialog,
  database: Database,
  services: ImportNeeds,
  toImport?: File,
): Observable<unknown> {
  const save = async (ending: 'json' | 'csv'): Promise<void> => {
    const name = `marblesweeper-${new Date().toISOString().slice(0, 10)}.${ending}`;
    dialog.say('Gathering your games…');
    download(
      name,
      await (ending === 'csv' ? exportCsv(database) : exportBackup(database, services)),
    );
    if (ending === 'json') database.eviction.noteBackup();
    view.eviction.showLastBackup(database.eviction.lastBackup);
    dialog.say(`Exported ${name}.`);
  };
  const exported = (ending: 'json' | 'csv'): Observable<never> =>
    from(save(ending)).pipe(reportErrors(dialog.warn), ignoreElements());
  const imported = (file: File): Observable<unknown> =>
    from(importFile(file, dialog, database, services)).pipe(reportErrors(dialog.warn));

  return merge(
    showEviction(view.eviction, dialog, database.eviction),
    view.exportBackup$.pipe(exhaustMap(() => exported('json'))),
    view.exportCsv$.pipe(exhaustMap(() => exported('csv'))),
    merge(view.file$, toImport ? of(toImport) : EMPTY).pipe(concatMap(imported)),
  );
}

async function exportBackup(
  { savedGames, history, quarantine }: Database,
  { settings, storage }: Services,
): Promise<Blob> {
  // Saved games come first, so that one which ends meanwhile is caught in one place or the other.
  const saves = await savedGames.readAll();
  // The file would show the mines of a ranked game that is not over.
  const inProgress = saves.filter(({ state, record }) => state === 'closed' || !isRanked(record));
  const games = await history.readEach((entry) => entry);
  const progress = await progressStoreOf(storage).export();
  const reads = (await quarantine.store.keys()).map((key) =>
    quarantine.read(quarantine.store, key, parseQuarantined),
  );
  const setAside = (await Promise.all(reads)).filter((value) => value !== null);
  const name = storage.preferences.lastName();
  const backup = { name, settings: settings.values, inProgress, setAside, progress, games };
  return new Blob(writeBackup(backup), { type: 'application/json' });
}

async function exportCsv({ history }: Database): Promise<Blob> {
  const lines = await history.readEach(csvLineOf);
  return new Blob([CSV_HEADER, ...lines.reverse()], { type: 'text/csv;charset=utf-8' });
}
