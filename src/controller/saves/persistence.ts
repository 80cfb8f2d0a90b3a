import {
  concatMap,
  defaultIfEmpty,
  delayWhen,
  distinctUntilChanged,
  exhaustMap,
  filter,
  from,
  map,
  merge,
  noop,
  shareReplay,
  switchMap,
  tap,
  type Observable,
  type Observer,
  type Subscription,
  combineLatest,
  startWith,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { problemsOf } from '../../model/saves/problems.ts';
import { WARNINGS } from '../../view/saves/warnings.ts';
import type { Game } from '../../model/game.ts';
import { categoryOf } from '../../model/records/category.ts';
import { refuseNewer } from '../../model/records/stored.ts';
import { tallyOf } from '../../model/records/summary.ts';

import { bindUnlessNull, reportErrors } from '../../model/shared/operators.ts';
import { PREFERENCE_KEYS } from '../../model/shared/preferences.ts';
import { isCountedWin } from '../../model/shared/what-counts.ts';
import type { ResultEventOf } from '../services/results.ts';
import type { Services } from '../services/services.ts';
import { openDatabase, type Database } from '../services/storage/database.ts';
import { valueIn } from '../services/storage/preferences.ts';
import { describeQuarantined } from '../services/storage/quarantine.ts';
import type { BrowserStorage } from '../services/storage/storage.ts';
import type { Autosave } from './autosave.ts';
import { resume, setAside } from './resume.ts';
import { Writer, type Attempt } from './writer.ts';

export interface PersistenceNeeds extends Services {
  /** Told when the first board can be shown: at once, unless there may be a game to resume. */
  readonly onResumed: Observer<void>;
}

/** The lazily loaded half of saving: it resumes a game, and moves each save into the database. */
export function persist(autosave: Autosave, fresh: Game, needs: PersistenceNeeds): Subscription {
  const { session, storage, messages, results, onResumed } = needs;
  const database = openDatabase(storage);
  const writer = new Writer(autosave, database);
  const saving = { autosave, writer, database, services: needs };
  const resumed$ = resume(fresh, saving).pipe(
    reportErrors(noop),
    defaultIfEmpty(null),
    tap(() => onResumed.next()),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
  const naming$ = writer.attempt$.pipe(filter(({ saved }) => saved.name !== undefined));
  const win$ = writer.attempt$.pipe(
    filter(
      ({ game, saved, isStored }) => isStored && saved.state === 'closed' && game.status === 'won',
    ),
  );
  const problem$ = merge(
    storage.storageError$.pipe(map(() => 'unsaved' as const)),
    problemsOf(writer.attempt$),
  ).pipe(distinctUntilChanged());
  // A new game clears the page's messages, so a problem that lasts is told again. So it is at "Save".
  const warning$ = combineLatest([problem$, session.game$, naming$.pipe(startWith(null))]).pipe(
    map(([problem]) => problem && WARNINGS[problem]),
  );

  return bindAll(
    warning$.pipe(bindUnlessNull((text) => messages.warn(text))).subscribe(),
    storage.quarantined$
      .pipe(delayWhen(() => resumed$))
      .subscribe((value) => messages.warn(describeQuarantined(value))),
    naming$
      .pipe(concatMap((attempt) => outcomeOf(attempt, database)))
      .subscribe((outcome) => results.send(outcome)),
    win$
      .pipe(
        concatMap((win) =>
          from(isPersonalBest(win, database)).pipe(
            filter(Boolean),
            map(() => win.game),
            reportErrors(noop),
          ),
        ),
      )
      .subscribe((game) => results.send({ kind: 'best', game })),
    win$.pipe(exhaustMap(() => database.eviction.askIfDue().catch(noop))).subscribe(),
    writer.run(),
    // A game that cannot be taken now stays stored, for a later visit.
    results.imported$.pipe(concatMap((ids) => setAside(ids, saving).catch(noop))).subscribe(),
    // What cannot be tidied now stays where it is, for the next visit.
    resumed$
      .pipe(
        switchMap(() => tidy(storage, database)),
        reportErrors(noop),
      )
      .subscribe(),
  );
}

async function outcomeOf(
  { game, saved, isHeld, isStored }: Attempt,
  { history }: Database,
): Promise<ResultEventOf<'stored'>> {
  const isErased = isStored && (await history.read(saved.id).catch(() => undefined)) === null;
  const outcome = isErased ? 'erased' : isStored || isHeld ? 'saved' : 'failed';
  return { kind: 'stored', game, name: saved.name ?? '', outcome };
}

async function isPersonalBest({ game, saved }: Attempt, { history }: Database): Promise<boolean> {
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
