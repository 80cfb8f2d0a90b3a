import {
  EMPTY,
  fromEvent,
  map,
  pairwise,
  startWith,
  switchMap,
  take,
  takeUntil,
  type Observable,
  type Subscription,
} from 'rxjs';
import type { BoardView } from '../board.ts';

/** How soon, and how near in pixels, the second press of a double click or tap comes. */
const DOUBLE = { ms: 400, distance: 16 };

interface Press {
  readonly event: PointerEvent;
  readonly dialog: Element | null;
}

/**
 * Swallows a press that was meant for something else: one on the board that closes a menu, and the
 * second of a double click whose first uncovered the board, or opened or closed a dialog.
 */
export function blockClickThrough({ grid }: BoardView): Subscription {
  const on = <E extends Event>(type: string): Observable<E> =>
    fromEvent<E>(window, type, { capture: true });
  const isOnBoard = (target: EventTarget | null): boolean => grid.contains(target as Node | null);
  const hasUncovered = ({ target, clientX, clientY }: PointerEvent): boolean =>
    !isOnBoard(target) && isOnBoard(document.elementFromPoint(clientX, clientY));
  const isStray = ({ event, dialog }: Press, before: Press | null): boolean => {
    const first = before && isDouble(before.event, event) ? before : null;
    if (first && first.dialog !== dialog) return true;
    if (!isOnBoard(event.target)) return false;
    return (first && hasUncovered(first.event)) || document.querySelector(':popover-open') !== null;
  };
  const itsClick$ = on('click').pipe(take(1), takeUntil(on('keydown')));

  return on<PointerEvent>('pointerdown')
    .pipe(
      map((event): Press => ({
        event,
        dialog: document.querySelector('dialog[open]:last-of-type'),
      })),
      startWith(null),
      pairwise(),
      switchMap(([before, press]) =>
        press && isStray(press, before) ? itsClick$.pipe(startWith(press.event)) : EMPTY,
      ),
    )
    .subscribe((event) => {
      // The first silences the mouse events that would follow, and the second the touch stream.
      event.preventDefault();
      event.stopPropagation();
    });
}

function isDouble(first: PointerEvent, second: PointerEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE.ms && distance < DOUBLE.distance;
}
