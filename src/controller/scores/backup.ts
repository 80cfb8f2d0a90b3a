import { concatMap, exhaustMap } from 'rxjs';
import { reasonOf } from '../../model/archive/format.ts';
import { counted } from '../../model/text/words.ts';
import { BackupView } from '../../view/scores/backup.ts';
import { download } from '../../view/widgets/download.ts';
import { asideShelf } from '../storage/aside.ts';
import { exportBackup, exportCsv, mergeBackup, readBackup } from '../storage/backup.ts';
import { perform, type Context } from './context.ts';
import { erase } from './erase.ts';

export async function backupPage(context: Context): Promise<Node> {
  const view = new BackupView(await asideShelf.count());
  const today = new Date().toISOString().slice(0, 10);
  const save = (name: string, make: () => Promise<Blob>) => () =>
    perform(context, async () => {
      context.dialog.say('Gathering your games…');
      download(name, await make());
      context.dialog.say(`Exported ${name}.`);
    });

  const saveBackup = save(`marblesweeper-${today}.json`, () => exportBackup(context.app.settings));
  view.exportBackup$.pipe(exhaustMap(saveBackup)).subscribe();
  view.exportCsv$.pipe(exhaustMap(save(`marblesweeper-${today}.csv`, exportCsv))).subscribe();
  view.file$
    .pipe(concatMap((file) => perform(context, () => importFile(context, file))))
    .subscribe();
  view.erase$.pipe(exhaustMap(() => perform(context, () => erase(context, 'all')))).subscribe();
  return view.element;
}

async function importFile({ app, dialog, refresh }: Context, file: File): Promise<void> {
  dialog.say(`Importing ${file.name}…`);
  const backup = await readBackup(file).catch((cause) => {
    throw new Error(`Nothing was imported from ${file.name}. ${reasonOf(cause)}`, { cause });
  });
  const added = await mergeBackup(backup, app.settings).catch((cause) => {
    const advice = 'Nothing is lost, and importing it again adds the rest.';
    throw new Error(`The import stopped part way. ${reasonOf(cause)} ${advice}`, { cause });
  });
  const known = backup.games.length - added;
  dialog.say(
    `Imported ${counted(added, 'game')}.${known > 0 ? ` You had the other ${known} already.` : ''}`,
  );
  refresh();
}
