import { fromEvent } from 'rxjs';
import type { BoardView } from '../board.ts';
import { byId } from '../dom.ts';

/** The one cell that Tab stops at: the one that last had the focus. */
export class Cursor {
  readonly #board: BoardView;

  constructor(board: BoardView) {
    this.#board = board;
    fromEvent(board.grid, 'focusin').subscribe(({ target }) => {
      this.#element?.setAttribute('tabindex', '-1');
      (target as HTMLElement).tabIndex = 0;
    });
    this.#catchLostFocus();
  }

  get cell(): number {
    return this.#board.cellAt({ target: this.#element }) ?? 0;
  }

  get #element(): HTMLElement | null {
    return this.#board.grid.querySelector('[tabindex="0"]');
  }

  /** When what had the focus leaves the page, as "Retry" does, the focus comes to the board. */
  #catchLostFocus(): void {
    let focused: Element | undefined;
    fromEvent(document, 'focusin').subscribe(({ target }) => (focused = target as Element));
    const observer = new MutationObserver(() => {
      if (focused?.isConnected !== false || document.activeElement !== document.body) return;
      this.#element?.focus({ preventScroll: true });
    });
    for (const parent of [this.#board.grid, this.#board.frame, byId('panels')]) {
      observer.observe(parent, { childList: true });
    }
    observer.observe(byId('notes'), { childList: true, subtree: true });
  }
}
