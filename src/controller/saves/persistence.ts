import {
  combineLatest,
  concatMap,
  distinct,
  distinctUntilChanged,
  EMPTY,
  exhaustMap,
  filter,
  from,
  map,
  merge,
  noop,
  startWith,
  switchMap,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { categoryOf } from '../../model/records/category.ts';
import { tallyOf } from '../../model/records/summary.ts';
import { problemOf, refusedOf } from '../../model/saves/problems.ts';
import { isWin } from '../../model/saves/saves.ts';
import type { Write } from '../../model/saves/writes.ts';
import { bindUnlessNull, reportErrors } from '../../model/shared/operators.ts';
import { isCountedWin } from '../../model/shared/wins.ts';
import { PROGRESS_UNSAVED, WARNINGS } from '../../view/saves/messages.ts';
import type { ResultEventOf } from '../services/results.ts';
import type { GameHistory } from '../services/storage/history.ts';
import { bindResuming, type Saving } from './resume.ts';

export { openDatabase } from '../services/storage/database.ts';

/** The lazily loaded half of saving: it resumes stored games, and reports what came of each write. */
export function persist(saving: Saving): Subscription {
  const { write$, database, session, storage, messages, results } = saving;
  const { history, eviction } = database;

  const named$ = write$.pipe(filter(({ saved }) => saved.name !== undefined));
  const nameOutcome$ = named$.pipe(concatMap((write) => nameOutcomeOf(write, history)));

  const win$ = write$.pipe(
    filter((write) => write.isInDatabase && isWin(write)),
    distinct(({ saved }) => saved.id),
  );
  const best$ = win$.pipe(
    filter(({ game }) => isCountedWin(game)),
    concatMap(({ game, saved }) =>
      from(history.readSummary()).pipe(
        filter((summary) => tallyOf(summary, categoryOf(saved.record)).best[0]?.id === saved.id),
        map(() => game),
        reportErrors(noop),
      ),
    ),
  );

  const refused$ = refusedOf(write$);
  const problem$ = merge(
    storage.storageError$.pipe(map(() => 'unsaved' as const)),
    refused$.pipe(map(problemOf)),
  ).pipe(distinctUntilChanged());
  // A new game clears the page's messages, so a problem that lasts is told again. So it is at "Save".
  const warning$ = combineLatest([problem$, session.game$, named$.pipe(startWith(null))]).pipe(
    map(([problem]) => problem && WARNINGS[problem]),
  );
  const progressWarning$ = combineLatest([
    storage.progress$.pipe(switchMap((store) => store?.isUnsaved$ ?? EMPTY)),
    session.game$,
  ]).pipe(map(([isUnsaved]) => (isUnsaved ? PROGRESS_UNSAVED : null)));

  return bindAll(
    progressWarning$.pipe(bindUnlessNull((text) => messages.warn(text))).subscribe(),
    warning$.pipe(bindUnlessNull((text) => messages.warn(text))).subscribe(),
    refused$.subscribe((refused) => storage.reportUnstored(refused.map(({ saved }) => saved))),
    nameOutcome$.subscribe((outcome) => results.send(outcome)),
    best$.subscribe((game) => results.send({ kind: 'best', game })),
    win$.pipe(exhaustMap(() => eviction.askIfDue().catch(noop))).subscribe(),
    bindResuming(saving),
  );
}

async function nameOutcomeOf(
  { game, saved, isInLocalStorage, isInDatabase }: Write,
  history: GameHistory,
): Promise<ResultEventOf<'stored'>> {
  const isErased = isInDatabase && (await history.read(saved.id).catch(noop)) === null;
  const outcome = isErased ? 'erased' : isInDatabase || isInLocalStorage ? 'saved' : 'failed';
  return { kind: 'stored', game, name: saved.name ?? '', outcome };
}
