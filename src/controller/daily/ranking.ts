// Where the daily board shows its ranking. On a site without one, `dailyRanking$` never emits.
import { combineLatestWith, switchMap, take, tap, type Observable } from 'rxjs';
import { bindLatest } from '../../model/binding.ts';
import type { Game } from '../../model/game.ts';
import { dateAt, todayOf } from '../../model/shared/dates.ts';
import { RankingSection } from '../../view/daily/ranking.ts';
import type { Dialog } from '../../view/shared/dialog.ts';
import type { DailyRanking } from '../services/between-features.ts';
import type { Services } from '../services/services.ts';
import { localTime, StoredAttempts } from './stored-attempts.ts';

export type DailyNeeds = Services & { readonly dailyRanking$: Observable<DailyRanking> };

/** Shows the day's ranking beside a finished game, and opens its replays from now on. */
export function rankResult(
  game: Game,
  date: string,
  isFirstAttempt: boolean,
  attempts: StoredAttempts,
  { dailyRanking$ }: DailyNeeds,
): Observable<unknown> {
  return dailyRanking$.pipe(
    tap(() => attempts.markPlayed(date)),
    switchMap((ranking) => ranking.result(game, date, isFirstAttempt)),
  );
}

/** The ranking of any day, under the calendar. It starts on the day of the game on the board. */
export function rankCalendar(dialog: Dialog, needs: DailyNeeds): Observable<unknown> {
  const { games, storage, dailyRanking$ } = needs;
  return dailyRanking$.pipe(
    combineLatestWith(StoredAttempts.in(storage), games.current$.pipe(take(1))),
    bindLatest(([ranking, attempts, { daily }]) => {
      const view = new RankingSection(daily ?? dateAt(localTime()));
      const page$ = view.date$.pipe(
        switchMap((date) => ranking.page({ date, isPlayed: attempts.isPlayed(date) }, dialog)),
      );
      return view.bind(dialog, page$, todayOf(localTime));
    }),
  );
}
