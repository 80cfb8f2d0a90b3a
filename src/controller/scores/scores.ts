import {
  catchError,
  combineLatest,
  concat,
  concatMap,
  defer,
  distinctUntilChanged,
  exhaustMap,
  from,
  map,
  merge,
  noop,
  of,
  sample,
  scan,
  skip,
  startWith,
  switchMap,
  tap,
  withLatestFrom,
  type Observable,
  type Observer,
  type Subscription,
} from 'rxjs';
import { bindLatest } from '../../model/binding.ts';
import { categoryOf, sameCategory, titleOf, type Category } from '../../model/records/category.ts';
import { reasonOf } from '../../model/records/stored.ts';
import { gamesIn, tallyOf, type Summary, type Tally } from '../../model/records/summary.ts';
import { statisticsOf } from '../../model/scores/statistics.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { counted } from '../../model/shared/words.ts';
import { BestTimesView, eraseQuestion } from '../../view/scores/best-times.ts';
import { HistoryView } from '../../view/scores/history.ts';
import { ScoresView } from '../../view/scores/scores.ts';
import { statisticsView } from '../../view/scores/statistics.ts';
import { askFirst, Dialog } from '../../view/shared/dialog.ts';
import { emptyNote } from '../../view/shared/elements.ts';
import { formatDate } from '../../view/shared/figures.ts';
import type { ScoresTab, ReplayRequest } from '../services/between-features.ts';
import type { Services } from '../services/services.ts';
import { openDatabase, type Database } from '../services/storage/database.ts';
import type { GameHistory } from '../services/storage/history.ts';
import { describeQuarantined } from '../services/storage/quarantine.ts';
import { backupTabOf } from './backup.ts';

export interface ScoresNeeds extends Services {
  /** The pages that other features add. They follow "Best times". */
  readonly tab$: Observable<ScoresTab>;
  readonly onReplayRequest: Observer<ReplayRequest>;
}

const GAMES_A_PAGE = 25;

/** Opens "Scores" at each request. One that is a file is a backup to import. */
export function bindScores(open$: Observable<unknown>, needs: ScoresNeeds): Subscription {
  const database = openDatabase(needs.storage);
  const added$ = needs.tab$.pipe(
    scan((tabs: ScoresTab[], tab) => [...tabs, tab], []),
    startWith([]),
  );
  return open$
    .pipe(
      withLatestFrom(added$),
      bindLatest(([request, added]) =>
        openScores(added, database, needs, request instanceof File ? request : undefined),
      ),
    )
    .subscribe();
}

/** Opens on the best times of the board that is being played, or on "Backup" to import a file. */
function openScores(
  added: readonly ScoresTab[],
  database: Database,
  needs: ScoresNeeds,
  toImport?: File,
): Subscription {
  const { history } = database;
  const dialog = new Dialog('Scores');
  const bestTimes = new BestTimesView();
  const games = new HistoryView(GAMES_A_PAGE);
  const backup = backupTabOf(dialog, database, needs, toImport);
  const tally$ = (category: Category): Observable<Tally> =>
    from(history.readSummary()).pipe(map((summary) => tallyOf(summary, category)));
  const bestTimesPage = (category: Category): Observable<Node> =>
    tally$(category).pipe(map((tally) => bestTimes.show(tally)));
  const isSection = ({ label }: ScoresTab): boolean => label === 'Statistics';
  const statisticsPage = (category: Category): Observable<Node> => {
    const sections = added
      .filter(isSection)
      .map((tab) => tab.page(category, dialog).pipe(startWith(null)));
    return combineLatest([tally$(category), ...sections]).pipe(
      map(([tally, ...nodes]) => statisticsView(statisticsOf(tally), tally.times, nodes)),
    );
  };
  const tabs: ScoresTab[] = [
    { label: 'Best times', page: bestTimesPage },
    ...added.filter((tab) => !isSection(tab)),
    { label: 'Statistics', page: statisticsPage },
    { label: 'History', forAllBoards: true, page: () => historyPage(games, history) },
    { label: 'Backup', forAllBoards: true, page: () => backup.page$ },
  ];
  const view = new ScoresView(
    dialog,
    tabs,
    categoryOf(needs.session.game.record),
    toImport && tabs.length - 1,
  );

  // A page may come across a damaged game, after which the summary is checked again.
  const check$ = needs.storage.quarantined$.pipe(sample(view.chosen$), startWith(null));
  /** Emits after each change to what is stored. */
  const changed$ = merge(
    check$.pipe(concatMap(() => recheckSummary(view, database))),
    merge(bestTimes.erase$, backup.erase$).pipe(
      exhaustMap((what) => erase(what, dialog, history, needs).pipe(reportErrors(dialog.warn))),
    ),
    // An import may bring boards that the chooser lacks.
    backup.imported$.pipe(switchMap(() => recheckSummary(view, database).pipe(startWith(null)))),
  );
  const page$ = merge(view.chosen$, changed$).pipe(
    startWith(null),
    switchMap(() =>
      defer(() => view.tab.page(view.category, dialog)).pipe(
        catchError((error) => of(emptyNote(`This cannot be shown. ${reasonOf(error)}`))),
      ),
    ),
  );
  const watch$ = merge(bestTimes.watch$, games.watch$).pipe(
    switchMap((id) => from(requestToWatch(id, history)).pipe(reportErrors(dialog.warn))),
  );

  return dialog.bind(
    view.chosen$.subscribe(() => dialog.say('')),
    needs.storage.quarantined$.subscribe((value) => dialog.warn(describeQuarantined(value))),
    page$.subscribe((page) => view.show(page)),
    watch$.subscribe((request) => {
      dialog.close();
      needs.onReplayRequest.next(request);
    }),
  );
}

function historyPage(view: HistoryView, history: GameHistory): Observable<Node> {
  return view.turn$.pipe(
    startWith(0),
    switchMap((first) =>
      // The summary has the total at hand, where the store would have to count every game.
      combineLatest([history.readSummary(), history.readPage(first, GAMES_A_PAGE)]).pipe(
        map(([{ tallies }, entries]) => view.show(first, gamesIn(tallies), entries)),
      ),
    ),
    distinctUntilChanged(),
  );
}

async function requestToWatch(id: string, history: GameHistory): Promise<ReplayRequest> {
  const entry = await history.read(id);
  if (!entry) throw new Error('That game is no longer in the history.');
  const { record, endedAt } = entry;
  return { record, title: `${titleOf(categoryOf(record))}, ${formatDate(endedAt)}` };
}

/** The dialog opens on the summary as it stands. This checks it, and emits if it was out of date. */
function recheckSummary(
  view: ScoresView<ScoresTab>,
  { history, savedGames }: Database,
): Observable<unknown> {
  // The times can be very many, and they never change unless a count does.
  const countsIn = ({ tallies }: Summary): string =>
    JSON.stringify(tallies.map((tally) => ({ ...tally, times: null })));
  const check = async (): Promise<Summary> => {
    await savedGames.moveClosedToHistory().catch(noop);
    return history.checkSummary();
  };
  const stored$ = defer(() => history.readSummary());
  return concat(stored$, defer(check)).pipe(
    distinctUntilChanged((before, after) => countsIn(before) === countsIn(after)),
    tap(({ tallies }) => view.offer(tallies.map(({ category }) => category))),
    skip(1),
    // The page on show reports the same failure.
    reportErrors(noop),
  );
}

/** Says exactly what would go, and erases it if the player agrees. */
function erase(
  what: Category | 'all',
  dialog: Dialog,
  history: GameHistory,
  { session, results }: ScoresNeeds,
): Observable<unknown> {
  const eraseNow = async (games: string): Promise<void> => {
    const { game } = session;
    if (what === 'all' || sameCategory(what, categoryOf(game.record)))
      results.send({ kind: 'erased', game });
    await history.erase(what);
    dialog.say(`Erased ${games}.`);
  };
  return from(history.checkSummary()).pipe(
    map((summary) =>
      counted(gamesIn(what === 'all' ? summary.tallies : [tallyOf(summary, what)]), 'game'),
    ),
    switchMap((games) =>
      askFirst(eraseQuestion(what, games)).pipe(switchMap(() => eraseNow(games))),
    ),
  );
}
