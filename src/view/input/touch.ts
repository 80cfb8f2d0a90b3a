import { filter, fromEvent, map, merge, tap, type Observable, type Subscription } from 'rxjs';
import type { CellMove } from '../../model/move.ts';
import type { Touch } from '../../model/shared/touch.ts';
import type { BoardView } from '../board.ts';
import { byId } from '../dom.ts';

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

export function bindFlagModeButton(isOn$: Observable<boolean>): Subscription {
  return isOn$.subscribe((isOn) => byId('flag-mode').setAttribute('aria-pressed', String(isOn)));
}
