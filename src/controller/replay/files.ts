import {
  catchError,
  defer,
  EMPTY,
  ignoreElements,
  of,
  switchMap,
  tap,
  type Observable,
} from 'rxjs';
import { fileText } from '../../model/formats/encoding.ts';
import { checkFileSize, kindOfFile, readFile, type Contents } from '../../model/formats/file.ts';
import type { GivenBoard } from '../../model/formats/mines.ts';
import type { Replay } from '../../model/formats/replay.ts';
import { TELLING_LENGTH } from '../../model/formats/text-kind.ts';
import { label } from '../../model/formats/text.ts';
import { firstRival, type Rival } from '../../model/shared/open-games.ts';
import { untilNewGame } from '../../model/shared/operators.ts';
import { rivalInText } from '../../model/shared/rival.ts';
import { closeDialogs } from '../../view/shared/page.ts';
import { showContradiction } from '../../view/shared/position-picture.ts';
import type { ReplayRequest } from '../services/between-features.ts';
import { openPosition, type Showing } from '../services/position.ts';
import { openBoard } from '../services/practice.ts';
import type { Services } from '../services/services.ts';

/** A replay out of a file, which has more in it than its record. */
export interface FileRequest extends ReplayRequest {
  readonly replay?: Replay;
  /** Said once it is on the board. */
  readonly note?: string;
}

/**
 * Starts a board, hands on a backup, or emits a replay to watch or the way to show a position.
 * A file that cannot be opened changes nothing.
 */
export function openFiles(
  [file, ...others]: readonly File[],
  needs: Services,
): Observable<FileRequest | Showing> {
  const { session, messages, results } = needs;
  if (!file) return EMPTY;
  closeDialogs();
  const title = label(file.name) || 'the pasted text';
  const note = others.length > 0 ? `Opened ${title}. Files open one at a time.` : undefined;
  return defer(() => contentsOf(file)).pipe(
    switchMap((contents) => {
      if (contents === 'backup') {
        results.send({ kind: 'backup', file: new File([file], title) });
        return EMPTY;
      }
      if ('fragment' in contents) {
        location.hash = contents.fragment;
        return EMPTY;
      }
      if ('position' in contents) return openPosition(contents.position, title, needs);
      return 'record' in contents
        ? of({
            record: contents.record,
            replay: contents,
            title: file.name ? title : 'Pasted replay',
            note,
          })
        : openBoard(contents, firstRival(contents), needs).pipe(
            tap(() => messages.say(note ?? openedAsPractice(title, contents))),
            ignoreElements(),
          );
    }),
    catchError((error: Error) => {
      messages.warn(`Cannot open ${title}. ${error.message}`);
      return showContradiction(error).pipe(untilNewGame(session));
    }),
  );
}

async function contentsOf(
  file: File,
): Promise<(Contents & Rival) | 'backup' | { position: string } | { fragment: string }> {
  const bytesOf = async (blob: Blob): Promise<Uint8Array> =>
    new Uint8Array(await blob.arrayBuffer());
  try {
    // A backup may be far larger than any replay.
    const kind = kindOfFile(await bytesOf(file.slice(0, TELLING_LENGTH)));
    if (kind === 'backup') return 'backup';
    checkFileSize(file.size);
    if (kind ? kind === 'position' : /\.mine$/i.test(file.name)) {
      return { position: fileText(await bytesOf(file)) };
    }
    const bytes = await bytesOf(file);
    if (kind === 'course') return { fragment: /#\S*/.exec(fileText(bytes))![0] };
    const rival = kind === 'link' ? rivalInText(fileText(bytes)) : {};
    return { ...(await readFile(file.name, bytes)), ...rival };
  } catch (cause) {
    // Any other error is the browser's: the file has gone, or the reader could not be fetched.
    const reason = cause instanceof RangeError ? cause.message : 'It could not be loaded.';
    throw new Error(reason, { cause });
  }
}

function openedAsPractice(title: string, { start }: GivenBoard): string {
  const risk = start === null ? ' It has no starting cell, so the first click can lose.' : '';
  return `Opened ${title}, as practice.${risk}`;
}
