import {
  catchError,
  defer,
  distinctUntilChanged,
  map,
  merge,
  noop,
  of,
  switchMap,
  type Observable,
} from 'rxjs';
import { bindLatest } from '../../model/binding.ts';
import type { RankingPage } from '../../model/ranking/protocol.ts';
import { dailyTicket } from '../../model/ranking/rankings.ts';
import { reasonOf } from '../../model/records/stored.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { showLeaders } from '../../view/ranking/leaders.ts';
import { returnsToBoard } from '../../view/ranking/returns.ts';
import { emptyNote } from '../../view/shared/elements.ts';
import type { DailyRanking } from '../services/between-features.ts';
import type { Services } from '../services/services.ts';
import { pagedRanking, type PageNeeds } from './page.ts';

/** The ranking of each daily board. A first win gets a ticket, and is then like any ranked win. */
export function dailyRankingOf(needs: Services & PageNeeds): DailyRanking {
  const { games, stage, solver, api, outbox } = needs;
  const pathOf = (date: string): string => `rankings/daily?date=${date}`;
  // A win that leaves the outbox may have joined the ranking.
  const outboxSize$ = outbox.wins$.pipe(
    map(({ length }) => length),
    distinctUntilChanged(),
  );
  const leadersOf = (date: string): Observable<RankingPage> =>
    defer(() => api.ask<RankingPage>('GET', pathOf(date))).pipe(reportErrors(noop));

  return {
    result(game, date, isFirstAttempt) {
      if (isFirstAttempt && game.status === 'won')
        games.update(game, { ticket: dailyTicket(date) });
      return merge(outboxSize$, returnsToBoard(stage.isLive$)).pipe(
        switchMap(() => leadersOf(date)),
        bindLatest(showLeaders),
      );
    },
    page(day, dialog) {
      const layout$ = solver.ask('dailyBoard', day.date).pipe(map(({ layout }) => layout));
      const source = { title: `Daily board, ${day.date}`, path: pathOf(day.date), day, layout$ };
      return pagedRanking(source, dialog, needs).pipe(
        catchError((error) => of(emptyNote(reasonOf(error)))),
      );
    },
  };
}
