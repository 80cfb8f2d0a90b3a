import {
  delayWhen,
  map,
  merge,
  of,
  share,
  shareReplay,
  switchMap,
  take,
  timer,
  withLatestFrom,
  type Observable,
  type Observer,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import { savesOf } from '../../model/saves/saves.ts';
import { writeTo } from '../../model/saves/writes.ts';
import { afterPaint, pageStates } from '../../view/shared/page.ts';
import { AFTER_FIRST_LOAD_MS, lazy } from '../services/load.ts';
import type { Services } from '../services/services.ts';
import { startPage, storedStates, writeLocal } from './local.ts';

interface Needs extends Services {
  /** Told when the first board can be shown: at once, unless there may be a game to resume. */
  readonly onResumed: Observer<void>;
}

/** How long the first board may wait for a stored game. */
const RESUME_TIMEOUT_MS = 1000;

const importPersistence = lazy(() => import('./persistence.ts'));

/** Saves every game as it is played, and brings one back after a reload. */
export function mountSaves(needs: Needs): Subscription {
  const { session, games, storage, results, load, onResumed } = needs;
  const { page, previousPage } = startPage();
  const mayResume = storedStates(storage).some((state) => state !== 'closed');
  const after = (waitMs: number): Observable<unknown> => (waitMs > 0 ? timer(waitMs) : of(null));

  // The code for IndexedDB is not in the first load. Until it comes, localStorage has the saves.
  const needed$ = merge(
    after(mayResume ? 0 : AFTER_FIRST_LOAD_MS),
    session.turn$,
    results.imported$,
  );
  const loaded$ = needed$.pipe(
    take(1),
    switchMap(() => load(importPersistence, { keepTrying: true })),
    map(({ openDatabase, persist }) => ({ database: openDatabase(storage), persist })),
    shareReplay({ bufferSize: 1, refCount: true }),
  );

  const named$ = results.on('named');
  const save$ = savesOf({
    all$: games.all$,
    pageState$: pageStates(),
    named$,
    page,
    now: Date.now,
  });
  const write$ = save$.pipe(
    writeTo({
      toLocalStorage: (save, last) => writeLocal(storage, save, last),
      // In the middle of a game, a move that is safe already can be painted first.
      whenReady: ({ game, isInLocalStorage }) =>
        game.status === 'playing' && isInLocalStorage
          ? loaded$.pipe(delayWhen(afterPaint))
          : loaded$,
      toDatabase: (save) =>
        loaded$.pipe(switchMap(({ database }) => database.savedGames.write(save))),
    }),
    share(),
  );

  return bindAll(
    storage.locks.markOpen(page),
    // It misses no write: each waits for `loaded$`, and this is the first to hear that.
    loaded$
      .pipe(
        withLatestFrom(session.game$.pipe(take(1))),
        bindLatest(([{ persist, database }, firstGame]) =>
          persist({ ...needs, database, write$, page, previousPage, firstGame }),
        ),
      )
      .subscribe(),
    write$.subscribe(),
    named$.subscribe(({ name }) => storage.preferences.write('name', name)),
    after(mayResume ? RESUME_TIMEOUT_MS : 0).subscribe(() => onResumed.next()),
  );
}
