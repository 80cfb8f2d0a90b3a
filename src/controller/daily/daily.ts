// The lazily loaded half of the daily board.
import { concatMap, filter, from, map, Observable, switchMap, take, tap } from 'rxjs';
import { streaksOf } from '../../model/daily/attempts.ts';
import { DailyGame } from '../../model/daily/daily-game.ts';
import { dateAt } from '../../model/daily/dates.ts';
import { beatInLink, dateInLink } from '../../model/daily/link.ts';
import { readShareCode } from '../../model/formats/share-code.ts';
import type { Game } from '../../model/game.ts';
import { reportErrors, untilNewGame } from '../../model/shared/operators.ts';
import { openCalendar } from '../../view/daily/calendar.ts';
import { showTimeToBeat } from '../../view/daily/daily.ts';
import type { Services } from '../services/services.ts';
import { followDaily } from './attempt.ts';
import { startDaily } from './start.ts';
import { localTime, StoredAttempts } from './stored-attempts.ts';

export function openLink(link: URLSearchParams, services: Services): Observable<unknown> {
  const { session, games, solver, storage, messages } = services;
  const attempts = new StoredAttempts(storage);
  if (link.has('calendar')) return showCalendar(attempts);

  const beatMs = beatInLink(link.get('beat'));
  if (!link.has('daily')) {
    if (!link.has('board')) throw new RangeError('A time to beat needs a "board" or a "daily".');
    return games
      .visitGiven(readShareCode(link.get('board')!))
      .pipe(
        switchMap(() =>
          new Observable(() => showTimeToBeat(session.game, beatMs)).pipe(untilNewGame(session)),
        ),
      );
  }

  const today = dateAt(localTime());
  // After a journey west, a date that has been played can lie ahead again.
  const latest = [today, ...attempts.days().keys()].sort().at(-1)!;
  const date = dateInLink(link.get('daily')!, today, latest);
  return games.confirmLeaving().pipe(
    switchMap(() => solver.ask('dailyBoard', date)),
    tap((board) => {
      attempts.lastAsked = { date, beatMs };
      startDaily({ ...board, date }, attempts.on(date), services);
    }),
    reportErrors((reason) => messages.warn(reason)),
  );
}

/** If this game is on a daily board, treats it as such for as long as it is subscribed to. */
export function followGame(game: Game, services: Services): Observable<unknown> {
  const { solver, storage, messages } = services;
  const attempts = new StoredAttempts(storage);
  const { lastAsked } = attempts;
  const unfinished = [...attempts.days().values()].filter(({ outcome }) => outcome === 'playing');
  const dates = new Set(
    [lastAsked?.date ?? [], dateAt(localTime()), unfinished.map(({ date }) => date)].flat(),
  );
  const found$ = from(dates).pipe(
    concatMap((date) => solver.ask('dailyBoard', date).pipe(map((board) => ({ ...board, date })))),
    filter(({ layout }) => layout.join() === game.board.layout?.join()),
    take(1),
  );
  // Later than the rest of the page, which must have put the game's cells up before one is marked.
  const board$ = game instanceof DailyGame ? from(Promise.resolve(game.daily)) : found$;
  return board$.pipe(
    switchMap((board) =>
      followDaily(
        game,
        board,
        lastAsked?.date === board.date ? lastAsked.beatMs : null,
        attempts,
        services,
      ),
    ),
    reportErrors((reason) => messages.warn(reason)),
  );
}

function showCalendar(attempts: StoredAttempts): Observable<never> {
  const [days, now] = [attempts.days(), localTime()];
  const streaks = streaksOf(days, now);
  return new Observable(() => openCalendar(days, dateAt(now), streaks));
}
