import { standingOf, type Attempt } from '../../model/daily/attempts.ts';
import { DailyGame, type DatedBoard } from '../../model/daily/daily-game.ts';
import type { Game } from '../../model/game.ts';
import { replay } from '../../model/records/replay.ts';
import { pausedRecordOf } from '../../model/records/saved-game.ts';
import { setupOf } from '../../model/shared/preferences.ts';
import { isUnderWay } from '../../model/shared/what-counts.ts';
import type { Services } from '../services/services.ts';

/** Brings a daily board onto the page: its first attempt if that is unfinished, and otherwise a new game. */
export function startDaily(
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
