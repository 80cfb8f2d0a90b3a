import { NEVER, type Observable } from 'rxjs';
import type { Game } from '../../src/model/game.ts';

/**
 * How many safe cells are still covered, from the cells' `clicked$`. It emits at once, and then
 * once for each move that changes the number. `game.board.cells` has the cells, and `game.turn$`
 * emits when a move is over.
 *
 * It is called on a new game, which has no mines until its first reveal: `game.field.mines` says
 * how many there will be, but every `cell.content` is still 0.
 */
export function cellsLeftOf(game: Game): Observable<number> {
  return NEVER;
}
