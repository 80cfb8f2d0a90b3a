// What a game counts for, and what follows from that.
import type { Game } from '../game.ts';
import { isOver } from '../status.ts';
import { switchesOf } from './modes.ts';

export function isRanked({ mode, practice }: Pick<Game, 'mode' | 'practice'>): boolean {
  return switchesOf(mode).ranked && !practice;
}

/** Whether a game has begun, and is not over. */
export function isUnderWay({ status }: Game): boolean {
  return status === 'playing' || status === 'paused';
}

/** Whether a ranked game is under way. Its clock cannot be stopped. */
export function isRankRunning(game: Game): boolean {
  return isRanked(game) && game.status === 'playing';
}

/** Whether help, or a look at the mines, would cost the player a game that counts. */
export function isAtStake({ practice, status }: Game): boolean {
  return !practice && !isOver(status);
}
