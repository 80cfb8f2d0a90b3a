import { connect, filter, first, map, merge, Observable, switchMap, take, tap } from 'rxjs';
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
import { bindStanding, bindStart, welcome, type Shown } from '../../view/daily/daily.ts';
import { CAUGHT_UP } from '../../view/daily/wording.ts';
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

/**
 * Follows a game on a daily board. The first attempt is recorded move by move, practice is left
 * alone, and a game that is behind the attempt gives way to it.
 */
export function followAttempt(
  open: OpenGame,
  board: DatedBoard,
  attempts: StoredAttempts,
  services: Services,
): Observable<unknown> {
  const { games, stage, messages } = services;
  const { game } = open;
  const { date } = board;
  const shown = localTime();
  const standingNow = (): AttemptStanding => {
    const standing = standingOf(game, attempts.on(date), mayBegin(date, shown, localTime()));
    // A game that came by a link or a replay never uses the attempt up: it gives way to it.
    if (standing === 'first' && open.standing !== 'daily') return 'behind';
    // A reload loses the rule that an unstarted board begins at its marked cell.
    return game.status === 'ready' && !(game instanceof DailyGame) ? 'behind' : standing;
  };
  const helped$ = games.current$.pipe(filter(({ standing }) => standing === 'practice'));
  const record = (outcome: Attempt['outcome']): void => attempts.record(date, game, outcome);
  const shownAs = (standing: AttemptStanding): Shown => {
    const counts = standing === 'first';
    if (!isOver(game.status)) return { counts, result: null };
    const streak = counts ? streaksOf(attempts.days(), localTime()).current : null;
    return {
      counts,
      result: { date, isWon: game.status === 'won', timeMs: game.elapsedMs, streak },
    };
  };
  const start$ = new Observable(() => {
    if (game.status !== 'ready' || !(game instanceof DailyGame)) return;
    messages.say(welcome(board, standingNow() === 'first', attempts.on(date)));
    return bindStart(services.board, game, stage.isLive$, messages);
  });

  return standingsOf(game, helped$, standingNow, record).pipe(
    connect((standing$) =>
      merge(
        start$,
        new Observable(() => bindStanding(standing$.pipe(map(shownAs)), messages)),
        standing$.pipe(
          filter((standing) => standing === 'practice'),
          tap(() => games.update(game, { standing: 'practice' })),
        ),
        standing$.pipe(
          filter((standing) => standing === 'behind'),
          switchMap(() => giveWay(game, board, attempts, services)),
        ),
      ),
    ),
  );
}

/** Replaces a game by the proper one for its daily board. */
function giveWay(
  game: Game,
  board: DatedBoard,
  attempts: StoredAttempts,
  services: Services,
): Observable<unknown> {
  const { games, stage, messages } = services;
  // It waits to be live, because a new game would close whatever covers it, such as a puzzle.
  return stage.isLive$.pipe(
    first(Boolean),
    switchMap(() => dailyGameOn(board, attempts, services)),
    tap(([next, details]) => {
      // This standing keeps it out of the history: the attempt goes on in the other game.
      games.update(game, { standing: 'daily' });
      games.open(next, details);
      games.drop(game);
      if (next.status !== 'ready') messages.say(CAUGHT_UP);
    }),
  );
}
