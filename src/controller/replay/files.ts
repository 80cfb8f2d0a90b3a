import { defer, EMPTY, ignoreElements, of, switchMap, tap, type Observable } from 'rxjs';
import { checkFileSize, readFile, type Contents } from '../../model/formats/file.ts';
import type { Replay } from '../../model/formats/replay.ts';
import { label } from '../../model/formats/text.ts';
import { closeDialogs } from '../../view/shared/page.ts';
import type { WatchRequest } from '../services/between-features.ts';
import type { Services } from '../services/services.ts';

/** A replay out of a file, which has more in it than its record. */
export interface FileRequest extends WatchRequest {
  readonly replay?: Replay;
  /** Said once it is on the board. */
  readonly note?: string;
}

/** Starts a board, or emits a replay to watch. A file that cannot be read changes nothing. */
export function openFiles(
  [file, ...others]: readonly File[],
  { games, messages }: Services,
): Observable<FileRequest> {
  if (!file) return EMPTY;
  closeDialogs();
  const title = label(file.name);
  const note = others.length > 0 ? `Opened ${title}. Files open one at a time.` : undefined;
  return defer(() => contentsOf(file, title)).pipe(
    switchMap((contents) =>
      'record' in contents
        ? of({ record: contents.record, replay: contents, title, note })
        : games.open(contents, title).pipe(
            tap(() => note && messages.say(note)),
            ignoreElements(),
          ),
    ),
  );
}

async function contentsOf(file: File, title: string): Promise<Contents> {
  try {
    checkFileSize(file.size);
    return await readFile(file.name, new Uint8Array(await file.arrayBuffer()));
  } catch (cause) {
    // Any other error is the browser's: the file has gone, or the reader could not be fetched.
    const reason = cause instanceof RangeError ? cause.message : 'It could not be loaded.';
    throw new Error(`Cannot open ${title}. ${reason}`, { cause });
  }
}
