import {
  catchError,
  combineLatest,
  defer,
  exhaustMap,
  filter,
  from,
  map,
  merge,
  noop,
  of,
  sample,
  scan,
  share,
  shareReplay,
  startWith,
  switchMap,
  withLatestFrom,
  type Observable,
  type Observer,
  type Subscription,
} from 'rxjs';
import { bindLatest } from '../../model/binding.ts';
import type { Game } from '../../model/game.ts';
import { categoryOf, sameCategory, titleOf, type Category } from '../../model/records/category.ts';
import { reasonOf } from '../../model/records/stored.ts';
import { gamesIn, tallyOf } from '../../model/records/summary.ts';
import { MAIN_BOARDS, withBoards } from '../../model/scores/boards.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { counted } from '../../model/shared/words.ts';
import { eraseQuestion } from '../../view/scores/best-times.ts';
import { ScoresView } from '../../view/scores/scores.ts';
import { askFirst } from '../../view/shared/dialog.ts';
import { emptyNote } from '../../view/shared/elements.ts';
import { formatDate } from '../../view/shared/dates.ts';
import type { ScoresTab, ReplayRequest } from '../services/between-features.ts';
import type { Services } from '../services/services.ts';
import { openDatabase } from '../services/storage/database.ts';
import type { GameHistory } from '../services/storage/history.ts';
import { describeQuarantined } from '../services/storage/quarantine.ts';
import { backupTabOf } from './backup.ts';
import { bestTimesPage, historyPage, statisticsPage, summaryOf } from './pages.ts';

export interface ScoresNeeds extends Services {
  /** The pages that other features add. They follow "Best times". */
  readonly tab$: Observable<ScoresTab>;
  readonly onReplayRequest: Observer<ReplayRequest>;
}

/** Opens "Scores" at each request. One that is a file is a backup to import. */
export function bindScores(open$: Observable<unknown>, needs: ScoresNeeds): Subscription {
  const added$ = needs.tab$.pipe(
    scan((tabs: ScoresTab[], tab) => [...tabs, tab], []),
    startWith([]),
  );
  return open$
    .pipe(
      withLatestFrom(added$, needs.session.game$),
      bindLatest(([request, added, game]) =>
        openScores(added, game, needs, request instanceof File ? request : undefined),
      ),
    )
    .subscribe();
}

/** Opens on the best times of the game's board, or on "Backup" to import a file. */
function openScores(
  added: readonly ScoresTab[],
  game: Game,
  needs: ScoresNeeds,
  toImport?: File,
): Subscription {
  const { quarantined$ } = needs.storage;
  const database = openDatabase(needs.storage);
  const { history } = database;
  const played = categoryOf(game.record);
  const firstBoards = withBoards(MAIN_BOARDS, [played]);
  const sections = added.filter(({ label }) => label === 'Statistics');
  const others = added.filter((tab) => !sections.includes(tab));
  const tabs: ScoresTab[] = [
    { label: 'Best times', page: (board) => bestTimesPage(summary$, board) },
    ...others,
    { label: 'Statistics', page: (board) => statisticsPage(summary$, board, sections, dialog) },
    { label: 'History', forAllBoards: true, page: () => historyPage(summary$, history) },
    { label: 'Backup', forAllBoards: true, page: () => backup.page$ },
  ];
  const view = new ScoresView(
    tabs.map(({ label }) => label),
    toImport ? 'Backup' : 'Best times',
    firstBoards.findIndex((board) => sameCategory(board, played)),
  );
  const { dialog } = view;
  const backup = backupTabOf(dialog, database, needs, toImport);
  const tab$ = view.tabs.selected$.pipe(map((name) => tabs.find(({ label }) => label === name)!));

  /** Says exactly what would go, and erases it if the player agrees. */
  const erase = (what: Category | 'all'): Observable<unknown> =>
    from(history.checkSummary()).pipe(
      map((summary) => (what === 'all' ? summary.tallies : [tallyOf(summary, what)])),
      map((tallies) => counted(gamesIn(tallies), 'game')),
      switchMap((games) => askFirst(eraseQuestion(what, games)).pipe(map(() => games))),
      switchMap(async (games) => {
        if (what === 'all' || sameCategory(what, played))
          needs.results.send({ kind: 'erased', game });
        await history.erase(what);
        dialog.say(`Erased ${games}.`);
      }),
      reportErrors(dialog.warn),
    );
  const erased$ = merge(view.erase$, backup.erase$).pipe(exhaustMap(erase));
  const changed$ = merge(erased$, backup.imported$).pipe(share(), startWith(null));

  // A page may come across a damaged game, after which the summary is checked again.
  const summary$ = merge(changed$, quarantined$.pipe(sample(tab$))).pipe(
    switchMap(() => summaryOf(database)),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
  const boards$ = summary$.pipe(
    map(({ tallies }) => tallies.map(({ category }) => category)),
    // The page on show reports the same failure.
    reportErrors(noop),
    scan(withBoards, firstBoards),
    startWith(firstBoards),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
  const board$ = view.board$.pipe(withLatestFrom(boards$, (place, boards) => boards[place]!));
  const page$ = combineLatest([tab$, board$, changed$]).pipe(
    switchMap(([tab, board]) =>
      defer(() => tab.page(board, dialog)).pipe(
        catchError((error) => of(emptyNote(`This cannot be shown. ${reasonOf(error)}`))),
        startWith(null),
      ),
    ),
  );
  const watch$ = view.watch$.pipe(
    withLatestFrom(tab$),
    // Another feature's page has its own games.
    filter(([, tab]) => !others.includes(tab)),
    switchMap(([{ id, isRace }]) =>
      from(requestToWatch(id, history)).pipe(
        map((request) => ({ ...request, isRace })),
        reportErrors(dialog.warn),
      ),
    ),
  );

  return dialog.bind(
    merge(tab$, view.board$).subscribe(() => dialog.say('')),
    quarantined$.subscribe((value) => dialog.warn(describeQuarantined(value))),
    view.bind({ boards$, page$, hasChooser$: tab$.pipe(map((tab) => !tab.forAllBoards)) }),
    watch$.subscribe((request) => {
      dialog.close();
      needs.onReplayRequest.next(request);
    }),
  );
}

async function requestToWatch(id: string, history: GameHistory): Promise<ReplayRequest> {
  const entry = await history.read(id);
  if (!entry) throw new Error('That game is no longer in the history.');
  const { record, endedAt } = entry;
  return { record, title: `${titleOf(categoryOf(record))}, ${formatDate(endedAt)}` };
}
