import { NEVER, type Observable } from 'rxjs';
import type { Game } from '../../src/model/game.ts';
import type { Move } from '../../src/model/move.ts';

/**
 * Emits a `mark` for each covered cell that a single number proves to be a mine: one that has just
 * as many unopened neighbours as it says. Go by each cell's `face`, as a player does.
 *
 * Each move is played at once, while the turn that caused it is still being handled, so read
 * src/model/queue.ts first. `neighboursOf` is in src/model/grid.ts.
 */
export function flagsOf(game: Game): Observable<Move> {
  return NEVER;
}
