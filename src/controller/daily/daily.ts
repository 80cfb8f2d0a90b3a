// The lazily loaded half of the daily board.
import {
  combineLatest,
  concatMap,
  EMPTY,
  filter,
  from,
  map,
  Observable,
  of,
  switchMap,
  take,
  tap,
} from 'rxjs';
import { streaksOf } from '../../model/daily/attempts.ts';
import { DailyGame, type DatedBoard } from '../../model/daily/daily-game.ts';
import { dateAt, dateInLink, msUntil, todayOf } from '../../model/shared/dates.ts';
import { isDailySized } from '../../model/shared/daily-field.ts';
import { firstRival, type OpenGame } from '../../model/shared/open-games.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { rivalInLink } from '../../model/shared/rival.ts';
import { openCalendar } from '../../view/daily/calendar.ts';
import { opensLater } from '../../view/daily/wording.ts';
import type { Services } from '../services/services.ts';
import { dailyGameOn, followAttempt } from './attempt.ts';
import { rankCalendar, type DailyNeeds } from './ranking.ts';
import { localTime, StoredAttempts } from './stored-attempts.ts';

/** Opens the board of `#daily=…`, or says when it opens. Its rival is kept for it. */
export function openLink(link: URLSearchParams, services: Services): Observable<unknown> {
  const { games, storage, messages } = services;
  const now = localTime();
  const [date, rival] = [dateInLink(link.get('daily')!, now), rivalInLink(link)];
  return StoredAttempts.in(storage).pipe(
    switchMap((attempts) => {
      if (rival.beatMs !== undefined) attempts.keepRival(date, rival);
      // After a journey west, a date that has been played can lie ahead again.
      if (date > dateAt(now) && !attempts.on(date)) {
        messages.say(opensLater(date, msUntil(date, now), rival.beatMs));
        return EMPTY;
      }
      // The question comes last, since a ranked game may begin while the board is being made.
      return boardOn(date, services).pipe(
        switchMap((board) => games.confirmLeaving().pipe(map(() => board))),
        switchMap((board) => dailyGameOn(board, attempts, services)),
      );
    }),
    tap(([game, details]) => games.open(game, details)),
    reportErrors((reason) => messages.warn(reason)),
  );
}

export function showCalendar(services: DailyNeeds): Observable<never> {
  const { storage } = services;
  const calendar$ = combineLatest([StoredAttempts.in(storage), todayOf(localTime)]).pipe(
    map(([attempts, today]) => {
      const days = attempts.days();
      return { today, days, streaks: streaksOf(days, localTime()) };
    }),
  );
  return new Observable(() =>
    openCalendar(calendar$, (dialog) => rankCalendar(dialog, services).subscribe()),
  );
}

/** Follows a game as a daily game if it is on a daily board. */
export function followGame(open: OpenGame, services: DailyNeeds): Observable<unknown> {
  const { games, storage, messages } = services;
  const follow = (attempts: StoredAttempts): Observable<unknown> =>
    dailyBoardOf(open, attempts, services).pipe(
      tap(({ date }) =>
        games.update(open.game, { daily: date, ...firstRival(open, attempts.rivalOn(date)) }),
      ),
      switchMap((board) => followAttempt(open, board, attempts, services)),
    );
  return StoredAttempts.in(storage).pipe(
    switchMap(follow),
    reportErrors((reason) => messages.warn(reason)),
  );
}

/** The daily board that a game is on, if any. It may have come by a link, a file or a replay. */
function dailyBoardOf(
  { game, daily }: OpenGame,
  attempts: StoredAttempts,
  services: Services,
): Observable<DatedBoard> {
  if (game instanceof DailyGame) return of(game.daily);
  if (!isDailySized(game)) return EMPTY;
  return from(new Set(daily ? [daily] : [dateAt(localTime()), ...attempts.openDates()])).pipe(
    concatMap((date) => boardOn(date, services)),
    filter(({ layout }) => layout.join() === game.board.layout?.join()),
    take(1),
  );
}

function boardOn(date: string, { solver }: Services): Observable<DatedBoard> {
  return solver.ask('dailyBoard', date).pipe(map((board) => ({ ...board, date })));
}
