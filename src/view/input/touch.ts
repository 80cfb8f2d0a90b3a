import {
  filter,
  finalize,
  fromEvent,
  map,
  merge,
  tap,
  timer,
  type Observable,
  type Subscription,
} from 'rxjs';
import type { Touch } from '../../model/shared/touch.ts';
import type { BoardView } from '../board.ts';
import { byId, element } from '../dom.ts';

const RIPPLE_MS = 350;

/** What fingers and pens do. The whole window counts: a second finger anywhere spoils a tap. */
export function touchesOn(board: BoardView): Observable<Touch> {
  const pointer = (type: string): Observable<PointerEvent> =>
    fromEvent<PointerEvent>(window, type).pipe(filter((event) => event.pointerType !== 'mouse'));
  const touchOf = (kind: Touch['kind'], event: MouseEvent): Touch => ({
    kind,
    cell: board.cellAt(event),
    x: event.clientX,
    y: event.clientY,
  });

  return merge(
    pointer('pointerdown').pipe(
      // Or the browser would follow the tap with mouse events, and so with a second move.
      tap((event) => board.cellAt(event) !== null && event.preventDefault()),
      map((event) => touchOf(event.isPrimary ? 'down' : 'second-finger', event)),
    ),
    pointer('pointermove').pipe(map((event) => touchOf('move', event))),
    pointer('pointerup').pipe(map((event) => touchOf('up', event))),
    pointer('pointercancel').pipe(map((event) => touchOf('cancel', event))),
    pointer('contextmenu').pipe(map((event) => touchOf('context-menu', event))),
  );
}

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

export function bindFlagModeButton(isOn$: Observable<boolean>): Subscription {
  return isOn$.subscribe((isOn) => byId('flag-mode').setAttribute('aria-pressed', String(isOn)));
}
