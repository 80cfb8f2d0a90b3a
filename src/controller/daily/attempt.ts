import {
  combineLatest,
  connect,
  distinctUntilChanged,
  filter,
  first,
  map,
  merge,
  Observable,
  switchMap,
  take,
  tap,
} from 'rxjs';
import { mayBegin, roleOf, streaksOf, type Role } from '../../model/daily/attempts.ts';
import { DailyGame, type DatedBoard } from '../../model/daily/daily-game.ts';
import { dateAt } from '../../model/shared/dates.ts';
import { stepsOf } from '../../model/daily/steps.ts';
import type { Game } from '../../model/game.ts';
import { replay } from '../../model/records/replay.ts';
import { pausedRecordOf } from '../../model/records/saved-game.ts';
import { firstRival, type Details, type OpenGame } from '../../model/shared/open-games.ts';
import { setupOf } from '../../model/shared/preferences.ts';
import { paceOf } from '../../model/shared/rival.ts';
import { isOver } from '../../model/status.ts';
import { bindStanding, bindStart, welcome, type Shown } from '../../view/daily/daily.ts';
import { CAUGHT_UP } from '../../view/daily/wording.ts';
import type { Services } from '../services/services.ts';
import { rankResult, type DailyNeeds } from './ranking.ts';
import { localTime, type StoredAttempts } from './stored-attempts.ts';

/** The game to open on a daily board: its first attempt if that is unfinished, or else a new one. */
export function dailyGameOn(
  board: DatedBoard,
  attempts: StoredAttempts,
  { games, inputs, settings }: Services,
): Observable<[Game, Details]> {
  const { date, start } = board;
  const attempt = attempts.on(date);
  const counts = attempt ? attempt.outcome === 'playing' : date === dateAt(localTime());
  const standing = counts ? 'daily' : 'practice';
  const isAttempt = (open: OpenGame): boolean =>
    open.daily === date &&
    open.standing === 'daily' &&
    roleOf(open.game, attempt, false) === 'first';
  return games.all$.pipe(
    take(1),
    map((all) =>
      attempt?.outcome === 'playing'
        ? (all.find(isAttempt)?.game ??
          replay(pausedRecordOf({ record: attempt.record, elapsedMs: attempt.timeMs }), inputs))
        : new DailyGame(board, inputs, setupOf(settings.values).rules),
    ),
    map((game) => [game, { daily: date, start, standing, ...attempts.rivalOn(date) }]),
  );
}

/**
 * Follows a game on a daily board. The first attempt is recorded move by move, an extra go is
 * practice, and a game that is behind the attempt gives way to it.
 */
export function followAttempt(
  open: OpenGame,
  board: DatedBoard,
  attempts: StoredAttempts,
  services: DailyNeeds,
): Observable<unknown> {
  const { games, stage, messages } = services;
  const { game } = open;
  const { date } = board;
  const shown = localTime();
  const roleNow = (): Role => {
    const role = roleOf(game, attempts.on(date), mayBegin(date, shown, localTime()));
    // A game that came by a link or a replay never uses the attempt up: it gives way to it.
    if (role === 'first' && open.standing !== 'daily') return 'behind';
    // A reload loses the rule that an unstarted board begins at its marked cell.
    return game.status === 'ready' && !(game instanceof DailyGame) ? 'behind' : role;
  };
  const helped$ = games.current$.pipe(filter(({ standing }) => standing === 'practice'));
  const shownAs = (role: Role): Shown => {
    const counts = role === 'first';
    if (!isOver(game.status)) return { counts, result: null };
    const streak = counts ? streaksOf(attempts.days(), localTime()).current : null;
    const isWon = game.status === 'won';
    const pace = isWon ? paceOf(game.record, 'link') : undefined;
    return { counts, result: { date, isWon, timeMs: game.elapsedMs, pace, streak } };
  };
  const start$ = new Observable(() => {
    if (game.status !== 'ready' || !(game instanceof DailyGame)) return;
    messages.say(welcome(board, roleNow() === 'first', attempts.on(date)));
    return bindStart(services.board, game, stage.isLive$, messages);
  });

  return stepsOf(game, helped$, roleNow).pipe(
    tap(({ outcome }) => outcome && attempts.record(date, game, outcome)),
    map(({ role }) => role),
    // The end is shown too, although the role is the same.
    distinctUntilChanged((before, role) => before === role && !isOver(game.status)),
    connect((role$) =>
      merge(
        start$,
        new Observable(() => bindStanding(role$.pipe(map(shownAs)), messages)),
        role$.pipe(
          filter((role) => role === 'extra'),
          tap(() => games.update(game, { standing: 'practice' })),
        ),
        role$.pipe(
          filter((role) => role !== 'behind' && isOver(game.status)),
          switchMap((role) => rankResult(game, date, role === 'first', attempts, services)),
        ),
        role$.pipe(
          filter((role) => role === 'behind'),
          switchMap(() => giveWay(open, board, attempts, services)),
        ),
      ),
    ),
  );
}

/** Replaces a game by the proper one for its daily board. */
function giveWay(
  open: OpenGame,
  board: DatedBoard,
  attempts: StoredAttempts,
  services: Services,
): Observable<unknown> {
  const { games, stage, messages } = services;
  const { game } = open;
  // A new game would close whatever is over this one, even a puzzle that is still being made.
  return combineLatest([stage.isLive$, games.isCovered$]).pipe(
    first(([isLive, isCovered]) => isLive && !isCovered),
    switchMap(() => dailyGameOn(board, attempts, services)),
    tap(([next, details]) => {
      // It is a stale copy of the attempt. Unlike practice, a dropped attempt gets no history entry.
      games.update(game, { standing: 'daily' });
      games.open(next, { ...details, ...firstRival(open, details) });
      games.drop(game);
      if (next.status !== 'ready') messages.say(CAUGHT_UP);
    }),
  );
}
