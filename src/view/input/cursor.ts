import { filter, fromEvent, merge, withLatestFrom, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { BoardView } from '../board.ts';
import { byId } from '../dom.ts';
import { mutationsOf } from '../shared/page.ts';
import { tabStopOf } from '../shared/focus.ts';

/** The one cell that Tab stops at: the one that last had the focus. */
export function cursorOf(board: BoardView): number {
  return board.cellAt({ target: tabStopOf(board) }) ?? 0;
}

export function bindCursor(board: BoardView): Subscription {
  const removal$ = merge(
    ...[board.grid, board.frame, byId('panels')].map((parent) => mutationsOf(parent)),
    mutationsOf(byId('notes'), { childList: true, subtree: true }),
  );
  return bindAll(
    fromEvent(board.grid, 'focusin').subscribe(({ target }) => {
      tabStopOf(board)?.setAttribute('tabindex', '-1');
      (target as HTMLElement).tabIndex = 0;
    }),
    // When what had the focus leaves the page, as "Retry" does, the focus comes to the board.
    removal$
      .pipe(
        withLatestFrom(fromEvent(document, 'focusin'), (_, { target }) => target as Element),
        filter(hasDroppedFocus),
      )
      .subscribe(() => tabStopOf(board)?.focus({ preventScroll: true })),
  );
}

/** Whether it has left the page with the focus or, as "Dismiss" does, been hidden with it. */
function hasDroppedFocus(focused: Element): boolean {
  if (!focused.isConnected) return document.activeElement === document.body;
  return focused.matches('#dismiss:focus') && !byId('alert').hasChildNodes();
}
