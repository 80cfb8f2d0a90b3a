// The stores report each failure, and whatever could not be stored stays in localStorage for
// another try. So failures are only caught here.
import {
  concatMap,
  defaultIfEmpty,
  defer,
  delayWhen,
  filter,
  map,
  merge,
  noop,
  shareReplay,
  startWith,
  switchMap,
  tap,
  type Observer,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Game } from '../../model/game.ts';
import { categoryOf } from '../../model/records/category.ts';
import { refuseNewer } from '../../model/records/stored.ts';
import { tallyOf } from '../../model/records/summary.ts';

import { reportErrors } from '../../model/shared/operators.ts';
import { PREFERENCE_KEYS } from '../../model/shared/preferences.ts';
import { isCountedWin } from '../../model/shared/standing.ts';
import type { Services } from '../services/services.ts';
import { openDatabase, type Database } from '../services/storage/database.ts';
import { valueIn } from '../services/storage/preferences.ts';
import { describeQuarantined } from '../services/storage/quarantine.ts';
import type { BrowserStorage } from '../services/storage/storage.ts';
import type { Autosave } from './autosave.ts';
import { resume } from './resume.ts';

interface Needs extends Services {
  readonly onPersonalBest: Observer<Game>;
  readonly onResumed: Observer<void>;
}

const CANNOT_SAVE =
  'Marblesweeper cannot save: this browser’s storage is full, blocked or not answering. You can still play.';

/** The lazily loaded half of saving: it resumes a game, and moves each save into the database. */
export function persist(autosave: Autosave, fresh: Game, needs: Needs): Subscription {
  const { storage, messages, onPersonalBest, onResumed } = needs;
  const database = openDatabase(storage);
  const resumed$ = resume(autosave, fresh, database, needs).pipe(
    reportErrors(noop),
    defaultIfEmpty(null),
    tap(() => onResumed.next()),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
  const warning$ = merge(
    storage.storageError$.pipe(map(() => CANNOT_SAVE)),
    storage.quarantined$.pipe(map(describeQuarantined)),
  );
  const personalBest$ = autosave.written$.pipe(
    startWith(...autosave.waiting.keys()),
    concatMap((game) =>
      defer(() => store(game, autosave, database)).pipe(
        filter(Boolean),
        map(() => game),
        reportErrors(noop),
      ),
    ),
  );

  return bindAll(
    personalBest$.subscribe((game) => onPersonalBest.next(game)),
    // Starting a game clears the page's messages, so these wait until that is done.
    warning$.pipe(delayWhen(() => resumed$)).subscribe((text) => messages.warn(text)),
    resumed$
      .pipe(
        switchMap(() => tidy(storage, database)),
        reportErrors(noop),
      )
      .subscribe(),
  );
}

/** Stores a game's newest save, and answers whether it is a personal best. Older saves are skipped. */
async function store(
  game: Game,
  { waiting }: Autosave,
  { savedGames, history }: Database,
): Promise<boolean> {
  const saved = waiting.get(game);
  waiting.delete(game);
  if (!saved) return false;
  if (saved.state !== 'closed') return savedGames.writeDurable(saved).then(() => false);
  try {
    await savedGames.moveToHistory(saved, game);
  } catch {
    // The save in IndexedDB would bring a lost game back to life.
    return savedGames.removeDurable(saved).then(() => false);
  }
  if (!isCountedWin(game) || saved.name !== undefined) return false;
  return tallyOf(await history.readSummary(), categoryOf(saved.record)).best[0]?.id === saved.id;
}

/** Quarantines damaged settings, and finishes what an earlier page had to leave undone. */
async function tidy(
  { preferences }: BrowserStorage,
  { quarantine, savedGames, history }: Database,
): Promise<void> {
  for (const key of ['name', ...PREFERENCE_KEYS] as const) {
    await quarantine.read(preferences.store, key, (stored) => {
      refuseNewer(stored);
      if (valueIn(key, stored) === undefined)
        throw new RangeError(`The setting "${key}" is damaged.`);
    });
  }
  await savedGames.moveClosedToHistory();
  await history.checkSummary();
}
