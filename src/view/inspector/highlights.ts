import { filter, fromEvent, map, merge, tap, type Observable } from 'rxjs';
import type { BoardView } from '../board.ts';
import { CellOverlay } from '../shared/slots.ts';

/** The inspector's marks on the board. */
export class Highlights {
  readonly #board: BoardView;
  readonly #chosen: CellOverlay;
  readonly #stepped: CellOverlay;

  constructor(board: BoardView) {
    this.#board = board;
    this.#chosen = new CellOverlay(board, 'data-chosen');
    this.#stepped = new CellOverlay(board, 'data-stepped');
  }

  clear(): void {
    this.show(null, null, false);
  }

  show(chosen: number | null, stepped: number | null, isRewound: boolean): void {
    this.#chosen.show(chosen === null ? [] : [chosen]);
    this.#stepped.show(stepped === null ? [] : [stepped]);
    this.#board.frame.toggleAttribute('data-rewound', isRewound);
  }
}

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
