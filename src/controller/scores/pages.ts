// The pages of "Scores" that follow from the history's summary.
import {
  combineLatest,
  concat,
  defer,
  distinctUntilChanged,
  map,
  noop,
  startWith,
  switchMap,
  type Observable,
} from 'rxjs';
import type { Category } from '../../model/records/category.ts';
import { gamesIn, tallyOf, type Summary } from '../../model/records/summary.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { stepIndexOf } from '../../model/shared/walkthrough.ts';
import { bestTimesView } from '../../view/scores/best-times.ts';
import { GAMES_A_PAGE, HistoryView } from '../../view/scores/history.ts';
import { statisticsView } from '../../view/scores/statistics.ts';
import type { Dialog } from '../../view/shared/dialog.ts';
import type { ScoresTab } from '../services/between-features.ts';
import type { Database } from '../services/storage/database.ts';
import type { GameHistory } from '../services/storage/history.ts';

/** The summary at once as it is stored, and again if a check finds it out of date. */
export function summaryOf({ history, savedGames }: Database): Observable<Summary> {
  // The times can be very many, and they never change unless a count does.
  const countsIn = ({ tallies }: Summary): string =>
    JSON.stringify(tallies.map((tally) => ({ ...tally, times: null })));
  const checked$ = defer(async () => {
    await savedGames.moveClosedToHistory().catch(noop);
    return history.checkSummary();
  });
  return concat(history.readSummary(), checked$.pipe(reportErrors(noop))).pipe(
    distinctUntilChanged((before, after) => countsIn(before) === countsIn(after)),
  );
}

export function bestTimesPage(summary$: Observable<Summary>, board: Category): Observable<Node> {
  return summary$.pipe(map((summary) => bestTimesView(tallyOf(summary, board))));
}

/** `sections` are those that other features add. They never hold the page up. */
export function statisticsPage(
  summary$: Observable<Summary>,
  board: Category,
  sections: readonly ScoresTab[],
  dialog: Dialog,
): Observable<Node> {
  const nodes = sections.map((section) => section.page(board, dialog).pipe(startWith(null)));
  return combineLatest([summary$, ...nodes]).pipe(
    map(([summary, ...shown]) => statisticsView(tallyOf(summary, board), shown)),
  );
}

export function historyPage(summary$: Observable<Summary>, history: GameHistory): Observable<Node> {
  const view = new HistoryView();
  const page$ = summary$.pipe(
    // The summary has the total at hand, where the store would have to count every game.
    map(({ tallies }) => gamesIn(tallies)),
    switchMap((total) =>
      stepIndexOf(view.turn$, Math.ceil(total / GAMES_A_PAGE)).pipe(
        map((index) => index * GAMES_A_PAGE),
        switchMap(async (first) => ({
          first,
          total,
          entries: await history.readPage(first, GAMES_A_PAGE),
        })),
      ),
    ),
  );
  return view.render(page$);
}
