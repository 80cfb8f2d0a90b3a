import {
  distinctUntilChanged,
  first,
  map,
  merge,
  Subject,
  takeWhile,
  tap,
  using,
  type Observable,
  type TeardownLogic,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import {
  mayBegin,
  standingOf,
  streaksOf,
  type Attempt,
  type Standing,
} from '../../model/daily/attempts.ts';
import { DailyGame, type DatedBoard } from '../../model/daily/daily-game.ts';
import type { Game } from '../../model/game.ts';
import { replay } from '../../model/records/replay.ts';
import { pausedRecordOf } from '../../model/records/saved-game.ts';
import { setupOf } from '../../model/shared/preferences.ts';
import { isUnderWay } from '../../model/shared/what-counts.ts';
import { isOver } from '../../model/status.ts';
import { DailyView, showTimeToBeat } from '../../view/daily/daily.ts';
import { BEGIN_AT_THE_MARK, CAUGHT_UP, GIVE_UP_QUESTION } from '../../view/daily/wording.ts';
import type { Services } from '../services/services.ts';
import { localTime, type StoredAttempts } from './stored-attempts.ts';

/** Puts a daily board up: its first attempt if that is unfinished, and otherwise a new game. */
export function putUp(
  board: DatedBoard,
  attempt: Attempt | undefined,
  { games, inputs, settings }: Services,
): void {
  const isAttempt = (game: Game): boolean =>
    isUnderWay(game) &&
    game.board.layout?.join() === board.layout.join() &&
    standingOf(game, attempt, false) === 'first';
  const game =
    attempt?.outcome === 'playing'
      ? (games.openGames.all.find(isAttempt) ??
        replay(pausedRecordOf({ record: attempt.record, elapsedMs: attempt.timeMs }), inputs))
      : new DailyGame(board, inputs, setupOf(settings.values).rules);
  games.setStart(game, board.start);
  games.visit(game, true);
}

/** Keeps the first attempt's record, guards it from help, and shows how the game stands. */
export function followDaily(
  game: Game,
  board: DatedBoard,
  beatMs: number | null,
  attempts: StoredAttempts,
  services: Services,
): Observable<unknown> {
  const { games, stage, messages } = services;
  const { date, start } = board;
  const shown = localTime();
  const standing = (): Standing =>
    standingOf(game, attempts.on(date), mayBegin(date, shown, localTime()));
  const write = (outcome: Attempt['outcome']): void => {
    const common = { date, began: attempts.on(date)?.began ?? localTime(), timeMs: game.elapsedMs };
    attempts.write(
      outcome === 'playing'
        ? { ...common, outcome, record: game.record }
        : { ...common, outcome, endedAt: Date.now() },
    );
  };
  const replace = (): void => {
    putUp(board, attempts.on(date), services);
    games.openGames.drop(game);
  };
  // A board that is back from a reload has lost the rule that it begins at its marked cell.
  if (game.status === 'ready' && !(game instanceof DailyGame)) {
    // A new game would close whatever covers it, such as a puzzle.
    return stage.isLive$.pipe(first(Boolean), tap(replace));
  }

  const helped = new Subject<void>();
  const giveUp$ = games
    .confirmIf(() => true, GIVE_UP_QUESTION)
    .pipe(
      tap(() => {
        if (standing() === 'first') write('helped');
        helped.next();
      }),
    );
  const guardFromHelp = (): TeardownLogic => {
    games.stakes.set(game, giveUp$);
    return () => games.stakes.delete(game);
  };
  const standing$ = merge(game.turn$, game.seconds$, helped).pipe(
    map(standing),
    tap((now) => {
      if (now === 'first' && game.status !== 'ready')
        write(isOver(game.status) ? game.status : 'playing');
    }),
    takeWhile((now) => now !== 'behind' && !isOver(game.status), true),
  );
  const view = new DailyView(services.board, date);
  const show = (now: Standing): TeardownLogic => {
    if (now === 'behind') {
      replace();
      return void messages.say(CAUGHT_UP);
    }
    const counts = now === 'first';
    if (!isOver(game.status))
      return bindAll(view.showStanding(counts), counts ? guardFromHelp() : undefined);
    const streak = counts ? streaksOf(attempts.days(), localTime()).current : null;
    const result = { date, isWon: game.status === 'won', timeMs: game.elapsedMs, streak };
    return view.showResult(result, (text) => messages.say(text));
  };

  if (game.status === 'ready')
    messages.say(view.welcome(game.field, start, standing() === 'first', attempts.on(date)));
  return using(
    () =>
      bindAll(
        view.bindStart(game, start, stage.isLive$, () => messages.say(BEGIN_AT_THE_MARK)),
        showTimeToBeat(game, beatMs),
      ),
    () =>
      standing$.pipe(
        distinctUntilChanged((a, b) => a === b && !isOver(game.status)),
        bindLatest(show),
      ),
  );
}
