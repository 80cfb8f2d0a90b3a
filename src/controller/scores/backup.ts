import {
  combineLatest,
  concatMap,
  defer,
  EMPTY,
  exhaustMap,
  firstValueFrom,
  from,
  ignoreElements,
  map,
  merge,
  noop,
  Observable,
  of,
  share,
  startWith,
  switchMap,
  tap,
} from 'rxjs';
import { bestCopies } from '../../model/records/saved-game.ts';
import { reasonOf } from '../../model/records/stored.ts';
import { writeBackup } from '../../model/scores/backup.ts';
import { CSV_HEADER, csvLineOf } from '../../model/scores/csv.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { isRanked } from '../../model/shared/what-counts.ts';
import { BackupView } from '../../view/scores/backup.ts';
import type { Dialog } from '../../view/shared/dialog.ts';
import { download } from '../../view/shared/export.ts';
import type { Services } from '../services/services.ts';
import type { Database } from '../services/storage/database.ts';
import { progressStoreOf } from '../services/storage/progress-store.ts';
import { keyOf } from '../services/storage/storage.ts';
import { importFile } from './import.ts';

const AGREED = 'The browser agreed.';
const REFUSED = 'The browser said no. It may agree once the game is installed or bookmarked.';

interface BackupTab {
  /** The page, which is kept up to date while it is subscribed to. */
  readonly page$: Observable<Node>;
  readonly erase$: Observable<'all'>;
  /** Emits after each import. The page's buttons work while it is subscribed to. */
  readonly imported$: Observable<unknown>;
}

/** The "Backup" tab of "Scores". `toImport` is a file that was dropped on the page. */
export function backupTabOf(
  dialog: Dialog,
  database: Database,
  services: Services,
  toImport?: File,
): BackupTab {
  const { eviction, quarantine } = database;
  const view = new BackupView();

  const exported$ = view.export$.pipe(
    exhaustMap((ending) => {
      dialog.say('Gathering your games…');
      const name = `marblesweeper-${new Date().toISOString().slice(0, 10)}.${ending}`;
      const work =
        ending === 'csv' ? exportCsv(name, database) : exportBackup(name, database, services);
      return from(work).pipe(
        map(() => `Exported ${name}.`),
        reportErrors(dialog.warn),
      );
    }),
  );
  const asked$ = view.ask$.pipe(
    exhaustMap(() => eviction.askToPersist().catch(() => false)),
    map((isGranted) => (isGranted ? AGREED : REFUSED)),
  );
  const done$ = merge(exported$, asked$).pipe(tap(dialog.say), share());
  const imported$ = merge(view.file$, toImport ? of(toImport) : EMPTY).pipe(
    concatMap((file) =>
      from(importFile(file, dialog, database, services)).pipe(reportErrors(dialog.warn)),
    ),
  );

  // The page waits for no store, since a backup is most needed when storage is failing.
  const refresh$ = done$.pipe(startWith(null));
  const safekeeping$ = combineLatest({
    lastBackup: refresh$.pipe(map(() => eviction.lastBackup)),
    isPersistent: refresh$.pipe(switchMap(() => eviction.isPersistent())),
    quarantined: defer(() => quarantine.store.count()).pipe(reportErrors(noop), startWith(0)),
  });
  return {
    page$: new Observable((subscriber) => {
      subscriber.next(view.element);
      return view.bind(safekeeping$);
    }),
    erase$: view.erase$,
    imported$: merge(imported$, done$.pipe(ignoreElements())),
  };
}

/** If the history cannot be read, the rest is exported all the same, and the error says so. */
async function exportBackup(
  fileName: string,
  { savedGames, history, quarantine, eviction }: Database,
  { settings, storage }: Services,
): Promise<void> {
  // Saved games come first, so that one which ends meanwhile is caught in one place or the other.
  const unstored = await firstValueFrom(storage.unstoredSaves$);
  const saves = bestCopies([...unstored, ...(await savedGames.readAll())], keyOf);
  const [games, progress] = await Promise.all([
    history.readEach((entry) => entry).catch(reasonOf),
    progressStoreOf(storage).export(),
  ]);
  const isFailure = typeof games === 'string';
  const text = writeBackup({
    name: storage.preferences.lastName(),
    settings: settings.values,
    // The file would show the mines of a ranked game that is not over.
    inProgress: saves.filter(({ state, record }) => state === 'closed' || !isRanked(record)),
    setAside: isFailure ? [] : await quarantine.readAll().catch(() => []),
    progress,
    games: isFailure ? [] : games,
  });
  download(fileName, new Blob(text, { type: 'application/json' }));
  if (isFailure) throw new Error(`Exported ${fileName} without the history. ${games}`);
  eviction.noteBackup();
}

async function exportCsv(fileName: string, { history }: Database): Promise<void> {
  const lines = await history.readEach(csvLineOf);
  const type = 'text/csv;charset=utf-8';
  download(fileName, new Blob([CSV_HEADER, ...lines.reverse()], { type }));
}
