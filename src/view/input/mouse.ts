import {
  defer,
  filter,
  fromEvent,
  map,
  merge,
  startWith,
  tap,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';
import type { Press } from '../../model/shared/mouse.ts';
import type { BoardView } from '../board.ts';

const BUTTONS = ['left', 'middle', 'right'] as const;
type Button = (typeof BUTTONS)[number];

/**
 * What the mouse does with the board. These are mouse events, not pointer events, because
 * a second button fires no `pointerdown`.
 */
export function pressesOn(board: BoardView): Observable<Press> {
  return defer(() => {
    // The buttons that went down on the board. Any other release is none of the game's business.
    const held = new Map<number, Button>();
    const pressOf = (kind: Press['kind'], event: Event): Press => ({
      kind,
      cell: board.cellAt(event),
    });

    const down$ = fromEvent<MouseEvent>(board.grid, 'mousedown').pipe(
      map((event) => {
        const button = buttonOf(event);
        if (!button) return null;
        // Stops the middle button from scrolling.
        if (button === 'middle') event.preventDefault();
        held.set(event.button, button);
        const isShifted = button === 'left' && event.shiftKey;
        return pressOf(isShifted ? 'shift-left-down' : `${button}-down`, event);
      }),
    );
    const up$ = fromEvent<MouseEvent>(window, 'mouseup').pipe(
      map((event) => {
        const button = held.get(event.button);
        held.delete(event.button);
        return button ? pressOf(`${button}-up`, event) : null;
      }),
    );
    const over$ = fromEvent(window, 'mouseover').pipe(
      map((event) => (held.size > 0 ? pressOf('move', event) : null)),
    );
    // A release can go unheard: the window loses the focus, or a menu of the system's takes it.
    const cancel$ = merge(
      fromEvent(window, 'blur'),
      fromEvent<MouseEvent>(board.grid, 'mousedown').pipe(filter(isOnlyButtonDown)),
    ).pipe(
      filter(() => held.size > 0),
      tap(() => held.clear()),
      map((): Press => ({ kind: 'cancel', cell: null })),
    );
    return merge(cancel$, down$, up$, over$).pipe(filter((press) => press !== null));
  });
}

/** Keeps the browser's menu off the board, and off the end of a drag that began on it. */
export function blockBrowserMenu({ frame }: BoardView): Subscription {
  const isOnBoard = ({ target }: Event): boolean => frame.contains(target as Node);
  const down$ = fromEvent<MouseEvent>(window, 'mousedown');
  const menu$ = fromEvent<MouseEvent>(window, 'contextmenu').pipe(
    withLatestFrom(down$.pipe(map(isOnBoard), startWith(false))),
    filter(([event, beganOnBoard]) => isOnBoard(event) || (beganOnBoard && event.button === 2)),
    map(([event]) => event),
  );
  const autoscroll$ = down$.pipe(filter((event) => isOnBoard(event) && event.button === 1));
  return merge(menu$, autoscroll$).subscribe((event) => event.preventDefault());
}

function isOnlyButtonDown({ buttons }: MouseEvent): boolean {
  return buttons === 1 || buttons === 2 || buttons === 4;
}

function buttonOf({ button, ctrlKey }: MouseEvent): Button | undefined {
  return button === 0 && ctrlKey ? 'right' : BUTTONS[button];
}
