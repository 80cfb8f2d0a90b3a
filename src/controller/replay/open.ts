import { checkFileSize, readFile, type Contents } from '../../model/formats/file.ts';
import { label } from '../../model/formats/text.ts';
import { closeDialogs } from '../../view/dialogs/close.ts';
import type { App } from '../app/app.ts';
import { openBoard } from '../boards/given.ts';

/** Watches a replay or starts a board. A file that cannot be read changes nothing. */
export async function openFiles(app: App, [file, ...others]: readonly File[]): Promise<void> {
  if (!file) return;
  closeDialogs();
  const name = label(file.name);
  const contents = await load(file).catch((error: Error) => {
    // Any other error is the browser's: the file has gone, or the reader could not be fetched.
    const cause = error instanceof RangeError ? error.message : 'It could not be loaded.';
    throw new Error(`Cannot open ${name}. ${cause}`);
  });

  if ('record' in contents) await (await import('./watch.ts')).watchReplay(app, contents, name);
  else await openBoard(app, contents, name);
  if (others.length > 0) app.messages.say(`Opened ${name}. Files open one at a time.`);
}

async function load(file: File): Promise<Contents> {
  checkFileSize(file.size);
  return readFile(file.name, new Uint8Array(await file.arrayBuffer()));
}
