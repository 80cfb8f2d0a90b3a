import { finalize, timer, type Observable } from 'rxjs';
import type { BoardView } from '../board.ts';
import { element } from '../dom.ts';
import './long-press.css';

const RIPPLE_MS = 350;

/** Lets a long press be felt, and seen around the finger that hides the cell. */
export function signalLongPress(board: BoardView, cell: number): Observable<unknown> {
  const target = board.elementOf(cell) ?? board.grid;
  const { left, top, width, height } = target.getBoundingClientRect();
  const ripple = element('div', { class: 'ripple' });
  ripple.style.left = `${left + width / 2}px`;
  ripple.style.top = `${top + height / 2}px`;
  document.body.append(ripple);
  // Before the page's first tap, the browser refuses to vibrate and logs an error.
  if ('vibrate' in navigator && navigator.userActivation?.hasBeenActive) navigator.vibrate(25);
  return timer(RIPPLE_MS).pipe(finalize(() => ripple.remove()));
}
