import { filter, fromEvent, Observable, withLatestFrom, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { BoardView } from '../board.ts';
import { byId } from '../dom.ts';
import { tabStopOf } from '../shared/pan.ts';

/** The one cell that Tab stops at: the one that last had the focus. */
export class Cursor {
  readonly #board: BoardView;

  constructor(board: BoardView) {
    this.#board = board;
  }

  get cell(): number {
    return this.#board.cellAt({ target: tabStopOf(this.#board) }) ?? 0;
  }

  bind(): Subscription {
    const board = this.#board;
    return bindAll(
      fromEvent(board.grid, 'focusin').subscribe(({ target }) => {
        tabStopOf(board)?.setAttribute('tabindex', '-1');
        (target as HTMLElement).tabIndex = 0;
      }),
      // When what had the focus leaves the page, as "Retry" does, the focus comes to the board.
      removalsAround(board)
        .pipe(
          withLatestFrom(fromEvent(document, 'focusin'), (_, { target }) => target as Element),
          filter(hasDroppedFocus),
        )
        .subscribe(() => tabStopOf(board)?.focus({ preventScroll: true })),
    );
  }
}

/** Whether it has left the page with the focus or, as "Dismiss" does, been hidden with it. */
function hasDroppedFocus(focused: Element): boolean {
  if (!focused.isConnected) return document.activeElement === document.body;
  return focused.matches('#dismiss:focus') && !byId('alert').hasChildNodes();
}

function removalsAround({ grid, frame }: BoardView): Observable<void> {
  return new Observable((subscriber) => {
    const observer = new MutationObserver(() => subscriber.next());
    for (const parent of [grid, frame, byId('panels')])
      observer.observe(parent, { childList: true });
    observer.observe(byId('notes'), { childList: true, subtree: true });
    return () => observer.disconnect();
  });
}
