import { fromEvent, pairwise, startWith, type Subscription } from 'rxjs';
import type { BoardView } from '../board.ts';
import { byId } from '../dom.ts';

/** How soon, and how near in pixels, the second press of a double click or tap comes. */
const DOUBLE = { ms: 400, distance: 16 };

/**
 * Keeps from the board a press that was meant for something lying over it, and could cost the
 * game: one that closes a menu, or the second of a double click on what the first took away.
 */
export function blockClickThrough({ grid }: BoardView): Subscription {
  const isOnBoard = (target: EventTarget | null): boolean => grid.contains(target as Node | null);
  const hasUncovered = ({ target, clientX, clientY }: PointerEvent): boolean =>
    !isOnBoard(target) && isOnBoard(document.elementFromPoint(clientX, clientY));

  return fromEvent<PointerEvent>(window, 'pointerdown', { capture: true })
    .pipe(startWith(null), pairwise())
    .subscribe(([before, press]) => {
      if (!press || !isOnBoard(press.target)) return;
      const fallsThrough = before && isDouble(before, press) && hasUncovered(before);
      if (!fallsThrough && !byId('menu').matches(':popover-open')) return;
      // The first silences the mouse events that would follow, and the second the touch stream.
      press.preventDefault();
      press.stopPropagation();
    });
}

function isDouble(first: PointerEvent, second: PointerEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE.ms && distance < DOUBLE.distance;
}
