import {
  first,
  Subject,
  tap,
  using,
  type Observable,
  type Observer,
  type Subscription,
  type TeardownLogic,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import { mayBegin, standingOf, streaksOf, type Standing } from '../../model/daily/attempts.ts';
import { DailyGame, type DatedBoard } from '../../model/daily/daily-game.ts';
import { standingsOf } from '../../model/daily/standings.ts';
import type { Game } from '../../model/game.ts';
import { isOver } from '../../model/status.ts';
import { DailyView, showTimeToBeat } from '../../view/daily/daily.ts';
import { BEGIN_AT_THE_MARK, CAUGHT_UP, GIVE_UP_QUESTION } from '../../view/daily/wording.ts';
import type { Services } from '../services/services.ts';
import { startDaily } from './start.ts';
import { localTime, type StoredAttempts } from './stored-attempts.ts';

/** Joins a game on a daily board to its stored attempt, and to the page. */
export function followDaily(
  game: Game,
  board: DatedBoard,
  beatMs: number | null,
  attempts: StoredAttempts,
  services: Services,
): Observable<unknown> {
  const { games, stage, messages } = services;
  const { date, start } = board;
  const startAgain = (): void => {
    startDaily(board, attempts.on(date), services);
    games.openGames.drop(game);
  };
  // A board that is back from a reload has lost the rule that it begins at its marked cell.
  // It waits to be live, because a new game would close whatever covers it, such as a puzzle.
  if (game.status === 'ready' && !(game instanceof DailyGame))
    return stage.isLive$.pipe(first(Boolean), tap(startAgain));

  const shown = localTime();
  const standingNow = (): Standing =>
    standingOf(game, attempts.on(date), mayBegin(date, shown, localTime()));
  const helped = new Subject<void>();
  const standing$ = standingsOf(game, helped, standingNow, (outcome) =>
    attempts.record(date, game, outcome),
  );

  const view = new DailyView(services.board, date);
  const show = (standing: Standing): TeardownLogic => {
    if (standing === 'behind') {
      startAgain();
      return void messages.say(CAUGHT_UP);
    }
    const counts = standing === 'first';
    if (!isOver(game.status))
      return bindAll(
        view.showStanding(counts),
        counts ? askBeforeHelp(game, helped, services) : undefined,
      );
    const streak = counts ? streaksOf(attempts.days(), localTime()).current : null;
    const result = { date, isWon: game.status === 'won', timeMs: game.elapsedMs, streak };
    return view.showResult(result, (text) => messages.say(text));
  };

  if (game.status === 'ready')
    messages.say(view.welcome(game.field, start, standingNow() === 'first', attempts.on(date)));
  const bindBoard = (): Subscription =>
    bindAll(
      view.bindStart(game, start, stage.isLive$, () => messages.say(BEGIN_AT_THE_MARK)),
      showTimeToBeat(game, beatMs),
    );
  return using(bindBoard, () => standing$.pipe(bindLatest(show)));
}

/** Until the teardown, whatever would help with this game first asks to give the attempt up. */
function askBeforeHelp(game: Game, onHelped: Observer<void>, { games }: Services): TeardownLogic {
  const agreed$ = games.confirmIf(() => true, GIVE_UP_QUESTION);
  games.stakes.set(game, agreed$.pipe(tap(() => onHelped.next())));
  return () => games.stakes.delete(game);
}
