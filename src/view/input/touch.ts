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
import type { CellMove } from '../../model/move.ts';
import type { Touch } from '../../model/shared/touch.ts';
import type { BoardView } from '../board.ts';
import { byId, element } from '../dom.ts';

const RIPPLE_MS = 350;
/** A pen's barrel button, both as a `button` and as a bit of `buttons`. */
const BARREL = 2;

function pointer(type: string): Observable<PointerEvent> {
  return fromEvent<PointerEvent>(window, type).pipe(
    filter((event) => event.pointerType !== 'mouse'),
  );
}

/** What fingers and pens do. The whole window counts: a second finger anywhere spoils a tap. */
export function touchesOn(board: BoardView): Observable<Touch> {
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
      // A pen's buttons and its eraser are no taps.
      filter(({ button }) => !button),
      map((event) => touchOf(event.isPrimary ? 'down' : 'second-finger', event)),
    ),
    // A button that goes down while the tip is down comes as a move.
    pointer('pointermove').pipe(
      map((event) => touchOf(event.button > 0 ? 'cancel' : 'move', event)),
    ),
    pointer('pointerup').pipe(map((event) => touchOf('up', event))),
    pointer('pointercancel').pipe(map((event) => touchOf('cancel', event))),
    pointer('contextmenu').pipe(map((event) => touchOf('context-menu', event))),
  );
}

/** The barrel marks as it goes down: its `contextmenu` comes before or after the lift, by system. */
export function barrelMarksOn(board: BoardView): Observable<CellMove> {
  return merge(pointer('pointerdown'), pointer('pointermove')).pipe(
    filter(
      ({ type, button, buttons }) =>
        button === BARREL && (type === 'pointerdown' || (buttons & BARREL) > 0),
    ),
    map((event): CellMove => ({ kind: 'mark', cell: board.cellAt(event) })),
    filter(({ cell }) => cell !== null),
  );
}

/** Each scroll of the board, or of the page around it. */
export function scrolls(): Observable<unknown> {
  return fromEvent(window, 'scroll', { capture: true });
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
