import {
  concatMap,
  delayWhen,
  filter,
  from,
  map,
  merge,
  mergeAll,
  mergeMap,
  noop,
  Observable,
  scan,
  shareReplay,
  startWith,
  switchMap,
  take,
  tap,
  toArray,
  withLatestFrom,
  type Subscription,
  type Observer,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Game } from '../../model/game.ts';
import { seededRandom } from '../../model/random.ts';
import { resumedGameOf, type SavedGame } from '../../model/records/saved-game.ts';
import { wholeOf } from '../../model/records/saved-parts.ts';
import { placementsOf, resumable, type Placement } from '../../model/saves/resume.ts';
import { isClosed } from '../../model/saves/saves.ts';
import type { Write } from '../../model/saves/writes.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { resumedNote } from '../../view/saves/messages.ts';
import { withTimeout } from '../services/storage/async-store.ts';
import { tidy, type Database } from '../services/storage/database.ts';
import { isOpen } from '../services/storage/open-pages.ts';
import { describeQuarantined } from '../services/storage/quarantine.ts';
import type { Services } from '../services/services.ts';
import { keyOf } from '../services/storage/storage.ts';
import { storedStates, type Pages } from './local.ts';

/**
 * How long IndexedDB gets to answer, before localStorage is trusted alone. After a crash it may
 * hold more, and the disk may be slow.
 */
const TIMEOUT_MS = { afterLeaving: 600, afterCrash: 3000 };

export interface Saving extends Services, Pages {
  readonly onResumed: Observer<void>;
  readonly database: Database;
  readonly write$: Observable<Write>;
  /** The board with which the page opened. */
  readonly firstGame: Game;
}

/**
 * Brings back this tab's games, or else those of a tab that has gone, and later those of each
 * backup. Whatever cannot be taken or tidied now stays stored, for a later visit.
 */
export function bindResuming(saving: Saving): Subscription {
  const { database, write$, firstGame, previousPage, stage, storage, messages, results } = saving;

  const importedId$ = results.imported$.pipe(
    scan((all: string[], ids) => [...all, ...ids], []),
    startWith<string[]>([]),
  );
  const resumed$ = unclaimedSaves(saving).pipe(
    // A backup may be what loaded this code. Its games never take the board.
    withLatestFrom(stage.scene$, saving.games.isCovered$, importedId$),
    mergeMap(([saves, scene, isCovered, importedIds]) => {
      const own = saves.filter(({ id }) => !importedIds.includes(id));
      const isBoardFree = scene === firstGame && !isCovered && firstGame.record.moves.length === 0;
      return placementsOf(own, previousPage, isBoardFree);
    }),
    tap((placement) => takeOver(placement, saving)),
    reportErrors(noop),
    // One list, even if it is empty or was cut short: the sign that resuming is over.
    toArray(),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
  const imported$ = results.imported$.pipe(
    concatMap((ids) =>
      unclaimedSaves(saving).pipe(
        mergeMap((saves) => saves.filter(({ id }) => ids.includes(id))),
        map((saved): Placement => ({ saved, place: 'set-aside' })),
        tap((placement) => takeOver(placement, saving)),
        reportErrors(noop),
      ),
    ),
  );
  // Earlier pages' saves of a game go once this page has stored it, or it is over.
  const cleanUp$ = merge(resumed$.pipe(mergeAll()), imported$).pipe(
    filter(({ place }) => place !== 'abandoned'),
    mergeMap(({ saved: { id } }) =>
      write$.pipe(
        filter((write) => write.saved.id === id && (write.isInDatabase || isClosed(write))),
        concatMap(({ saved }) =>
          from(database.savedGames.removeOtherCopies(saved)).pipe(reportErrors(noop)),
        ),
        take(1),
      ),
    ),
  );

  return bindAll(
    cleanUp$.subscribe(),
    resumed$.subscribe(() => saving.onResumed.next()),
    resumed$.pipe(switchMap(() => tidy(storage, database).catch(noop))).subscribe(),
    // Not sooner, because a game that comes back clears the page's messages.
    storage.quarantined$
      .pipe(delayWhen(() => resumed$))
      .subscribe((value) => messages.warn(describeQuarantined(value))),
  );
}

/** The stored games that no open page has. It emits under a lock, so two tabs cannot both take them. */
function unclaimedSaves(saving: Saving): Observable<SavedGame[]> {
  return new Observable((subscriber) => {
    saving.storage.locks
      .exclusively('resume', async () => {
        subscriber.next(await readUnclaimed(saving));
        subscriber.complete();
      })
      .catch((error: unknown) => subscriber.error(error));
  });
}

async function readUnclaimed({ database, storage, page }: Saving): Promise<SavedGame[]> {
  const { savedGames, history } = database;
  const timeoutMs =
    TIMEOUT_MS[storedStates(storage).includes('left') ? 'afterLeaving' : 'afterCrash'];
  const deadline = performance.now() + timeoutMs;
  const saves = await savedGames.readAll(timeoutMs);
  const isInUse = async (saved: SavedGame): Promise<boolean> =>
    saved.page === page || (saved.state === 'open' && isOpen(saved.page, storage.locks));
  const inUse = await Promise.all(saves.map(isInUse));
  const claimed = saves.filter((_, index) => inUse[index]);

  const found: SavedGame[] = [];
  for (const saved of resumable(saves, claimed)) {
    // A browser that was killed can leave behind a save of a game that went on to its end.
    const entry = await withTimeout(deadline - performance.now(), history.read(saved.id)).catch(
      noop,
    );
    if (!entry) found.push(saved);
    else for (const copy of saves) if (copy.id === saved.id) savedGames.abandon(copy);
  }
  return found;
}

function takeOver({ saved, place }: Placement, saving: Saving): void {
  const { database, page, games, inputs, storage, messages } = saving;
  if (place === 'abandoned') return database.savedGames.abandon(saved);
  const random = saved.seed === undefined ? inputs.random : seededRandom(saved.seed);
  const game = resumedGameOf(saved, { ...inputs, random }, Date.now());
  // The save moves to this page's key. There may be no room for both, so the old one goes first.
  storage.removeSave(saved);
  const moved = { ...saved, page };
  if (!storage.savedGames.set(keyOf(moved), wholeOf(moved)))
    storage.savedGames.set(keyOf(saved), wholeOf(saved));
  games.restore(game, saved, place);
  if (place === 'board') messages.say(resumedNote(game, saved));
}
