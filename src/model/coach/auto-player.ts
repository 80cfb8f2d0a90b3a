import {
  combineLatest,
  EMPTY,
  forkJoin,
  map,
  switchMap,
  takeWhile,
  timer,
  type Observable,
} from 'rxjs';
import type { Game } from '../game.ts';
import type { CellMove } from '../move.ts';
import type { Plan } from '../solver/advice.ts';
import { isOver } from '../status.ts';

/**
 * The auto-player's moves, up to the end of the game. It needs no loop: each move changes the
 * game, and each change asks for the next move. It waits while the game is not visible (n).
 *
 *     game$     g----g-n--g----e
 *     moves$    ---m---------m-|
 */
export function autoMovesOf(
  game$: Observable<Game | null>,
  waitMs$: Observable<number>,
  planFor: (game: Game) => Observable<Plan>,
): Observable<CellMove & { cell: number }> {
  return combineLatest([game$, waitMs$]).pipe(
    takeWhile(([game]) => !game || !isOver(game.status)),
    switchMap(([game, waitMs]) => {
      if (!game) return EMPTY;
      // The solver runs during the wait, so that the pace is even.
      return forkJoin([planFor(game), timer(waitMs)]).pipe(map(([plan]) => moveFor(game, plan)));
    }),
  );
}

/** A mark that is in the way has to come off first, and `flag` takes off either kind. */
function moveFor({ board }: Game, { kind, cell }: Plan): CellMove & { cell: number } {
  return { kind: board.cell(cell).mark === 'none' ? kind : 'flag', cell };
}
