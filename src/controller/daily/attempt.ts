import { filter, first, map, Observable, switchMap, take, tap, using } from 'rxjs';
import {
  mayBegin,
  standingOf,
  streaksOf,
  type Attempt,
  type AttemptStanding,
} from '../../model/daily/attempts.ts';
import { DailyGame, type DatedBoard } from '../../model/daily/daily-game.ts';
import { dateAt } from '../../model/daily/dates.ts';
import { standingsOf } from '../../model/daily/standings.ts';
import type { Game } from '../../model/game.ts';
import { replay } from '../../model/records/replay.ts';
import { pausedRecordOf } from '../../model/records/saved-game.ts';
import type { Details, OpenGame } from '../../model/shared/open-games.ts';
import { setupOf } from '../../model/shared/preferences.ts';
import { isOver } from '../../model/status.ts';
import { bindResult, bindStart, showTag, welcome } from '../../view/daily/daily.ts';
import { BEGIN_AT_THE_MARK, CAUGHT_UP } from '../../view/daily/wording.ts';
import type { Services } from '../services/services.ts';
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
    standingOf(open.game, attempt, false) === 'first';
  return games.all$.pipe(
    take(1),
    map((all) =>
      attempt?.outcome === 'playing'
        ? (all.find(isAttempt)?.game ??
          replay(pausedRecordOf({ record: attempt.record, elapsedMs: attempt.timeMs }), inputs))
        : new DailyGame(board, inputs, setupOf(settings.values).rules),
    ),
    map((game) => [game, { daily: date, start, standing, beatMs: attempts.beatOn(date) }]),
  );
}

/** Records a game on a daily board if it is the first attempt, and shows how it stands. */
export function followAttempt(
  open: OpenGame,
  board: DatedBoard,
  attempts: StoredAttempts,
  services: Services,
): Observable<unknown> {
  const { games, stage, messages } = services;
  const [{ game }, { date, start }, shown] = [open, board, localTime()];
  const standingNow = (): AttemptStanding => {
    const standing = standingOf(game, attempts.on(date), mayBegin(date, shown, localTime()));
    // A game that came by a link or a replay never uses the attempt up: it gives way to it.
    if (standing === 'first' && open.standing !== 'daily') return 'behind';
    // A reload loses the rule that an unstarted board begins at its marked cell.
    return game.status === 'ready' && !(game instanceof DailyGame) ? 'behind' : standing;
  };
  const helped$ = games.current$.pipe(filter(({ standing }) => standing === 'practice'));
  const say = (text: string): unknown => messages.say(text);

  // It waits to be live, because a new game would close whatever covers it, such as a puzzle.
  const giveWay$ = stage.isLive$.pipe(
    first(Boolean),
    switchMap(() => dailyGameOn(board, attempts, services)),
    tap((next) => {
      // This standing keeps it out of the history: the attempt goes on in the other game.
      games.update(game, { standing: 'daily' });
      games.open(...next);
      games.drop(game);
      if (attempts.on(date)?.outcome === 'playing') say(CAUGHT_UP);
    }),
  );
  const show = (counts: boolean): Observable<never> =>
    new Observable(() => {
      if (!counts) games.update(game, { standing: 'practice' });
      if (!isOver(game.status)) return counts ? showTag() : undefined;
      const streak = counts ? streaksOf(attempts.days(), localTime()).current : null;
      return bindResult(
        { date, isWon: game.status === 'won', timeMs: game.elapsedMs, streak },
        say,
      );
    });

  const record = (outcome: Attempt['outcome']): void => attempts.record(date, game, outcome);
  const shown$ = standingsOf(game, helped$, standingNow, record).pipe(
    switchMap((standing) => (standing === 'behind' ? giveWay$ : show(standing === 'first'))),
  );
  if (game.status !== 'ready' || !(game instanceof DailyGame)) return shown$;

  messages.say(welcome(board, standingNow() === 'first', attempts.on(date)));
  return using(
    () => bindStart(services.board, game, start, stage.isLive$, () => say(BEGIN_AT_THE_MARK)),
    () => shown$,
  );
}
