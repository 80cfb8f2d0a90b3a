import { NEVER, type Observable } from 'rxjs';
import type { Game } from '../../src/model/game.ts';

/**
 * The percentage of the safe cells that are open, rounded down. It emits at once, even for a game
 * that is under way, and then at most once a move: when the number changes.
 */
export function progressOf(game: Game): Observable<number> {
  return NEVER;
}
