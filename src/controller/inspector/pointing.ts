import { filter, fromEvent, map, merge, tap, type Observable } from 'rxjs';
import type { BoardView } from '../../view/board.ts';

/** The cells that are clicked, or entered by key, while the board shows the past and takes no move. */
export function cellsPointedAt(board: BoardView, isRewound: () => boolean): Observable<number> {
  const key$ = fromEvent<KeyboardEvent>(board.frame, 'keydown', { capture: true }).pipe(
    filter(({ key }) => key === 'Enter' || key === ' '),
  );
  return merge(fromEvent(board.frame, 'click', { capture: true }), key$).pipe(
    filter(isRewound),
    // Choosing may go back to live, where the same event would then make a move.
    tap((event) => {
      event.preventDefault();
      event.stopPropagation();
    }),
    map((event) => board.cellAt(event)),
    filter((cell) => cell !== null),
  );
}
