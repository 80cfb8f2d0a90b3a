import {
  concatMap,
  connect,
  EMPTY,
  expand,
  filter,
  groupBy,
  map,
  merge,
  mergeMap,
  of,
  scan,
  shareReplay,
  switchMap,
  take,
  takeUntil,
  timer,
  type Observable,
  type OperatorFunction,
} from 'rxjs';
import type { LocalWrite, Save } from '../records/saved-parts.ts';
import { isClosed, isWin } from './saves.ts';

/** How soon a write that failed is tried again. */
const RETRY_MS = 5000;

/** A save that has been offered to IndexedDB as well. */
export interface Write extends LocalWrite {
  readonly isInDatabase: boolean;
}

export interface Stores {
  /** Writes at once. `last` is how the same game's save before this one went. */
  readonly toLocalStorage: (save: Save, last: LocalWrite | null) => LocalWrite;
  /** Emits when the database may be given this save. */
  readonly whenReady: (save: LocalWrite) => Observable<unknown>;
  /** Emits whether the database has taken it. */
  readonly toDatabase: (save: LocalWrite) => Observable<boolean>;
}

/**
 * Writes each save to localStorage at once, and then to the database. One game's writes wait for
 * each other, and a save is skipped if a newer one comes while it waits. Here a write takes three
 * frames, a, b and c are saves of one game, and x is of another.
 *
 *     save$          -abc-x-----
 *     localStorage   -abc-x-----
 *     writes         ----a--cx--
 */
export function writeTo(stores: Stores): OperatorFunction<Save, Write> {
  // `connect` lets the groups, `retry$` and `endOf` share one subscription to the saves.
  return connect((save$) => {
    const retry$ = merge(timer(RETRY_MS), save$.pipe(filter(isClosed)));
    return save$.pipe(
      groupBy(({ saved }) => saved.id, { duration: (oneGame$) => endOf(oneGame$, save$) }),
      mergeMap((oneGame$) => {
        const local$ = oneGame$.pipe(
          scan<Save, LocalWrite, null>((last, save) => stores.toLocalStorage(save, last), null),
          shareReplay({ bufferSize: 1, refCount: true }),
        );
        // It replays the latest, so a save that was overtaken in `concatMap`'s queue hears at once.
        const newerThan = (save: LocalWrite): Observable<unknown> =>
          local$.pipe(filter((latest) => latest !== save));
        return local$.pipe(
          concatMap((save) => writeUntilTaken(save, stores, retry$, newerThan(save))),
        );
      }),
    );
  });
}

/** Tries again at `retry$`. A newer save ends the waiting, but never a write that has begun. */
function writeUntilTaken(
  save: LocalWrite,
  { whenReady, toDatabase }: Stores,
  retry$: Observable<unknown>,
  newer$: Observable<unknown>,
): Observable<Write> {
  const writeAt = (moment$: Observable<unknown>): Observable<Write> =>
    moment$.pipe(
      take(1),
      takeUntil(newer$),
      concatMap(() => toDatabase(save)),
      map((isInDatabase) => ({ ...save, isInDatabase })),
    );
  return writeAt(whenReady(save)).pipe(
    expand(({ isInDatabase }) => (isInDatabase ? EMPTY : writeAt(retry$))),
  );
}

/** A game's saves end when it closes, except that a win can be named until the next win. */
function endOf(oneGame$: Observable<Save>, save$: Observable<Save>): Observable<unknown> {
  const nextWin = ({ game }: Save): Observable<Save> =>
    save$.pipe(filter((save) => isWin(save) && save.game !== game));
  return oneGame$.pipe(
    filter(isClosed),
    switchMap((save) => (isWin(save) ? nextWin(save) : of(save))),
  );
}
