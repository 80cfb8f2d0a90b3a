import {
  combineLatest,
  distinctUntilChanged,
  filter,
  fromEvent,
  map,
  merge,
  startWith,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Size } from '../../model/grid.ts';
import { isLargerUpright } from '../../model/zoom/upright.ts';
import type { BoardView } from '../board.ts';
import { byId } from '../dom.ts';
import { resizesOf } from '../shared/page.ts';

/** Turns the board whenever that gives larger cells. board.css does the drawing. */
export function bindUpright({ frame }: BoardView, size$: Observable<Size>): Subscription {
  // Unseen, and as large as the board may get. The sheet does not change it, so it turns nothing.
  const room = byId('room');
  return bindAll(
    combineLatest([size$, resizesOf(room)]).subscribe(([size]) => {
      const isUpright = isLargerUpright(size, room.offsetWidth, room.offsetHeight);
      frame.toggleAttribute('data-upright', isUpright);
    }),
    () => frame.removeAttribute('data-upright'),
  );
}

export function bindPinchZoom({ frame }: BoardView, zoom$: Observable<number>): Subscription {
  return zoom$.subscribe((zoom) => frame.style.setProperty('--pinch', String(zoom)));
}

/** Each time that the sheet has something new to hold. */
export function sheetFills(): Observable<void> {
  const parts = ['result', 'note', 'alert', 'panels'].map((id) => byId(id));
  return resizesOf(...parts).pipe(filter(() => parts.some((part) => part.firstChild)));
}

/** How many panels are open. On a narrow screen they take their room from the board's window. */
export function panelCounts(): Observable<number> {
  const panels = byId('panels');
  return resizesOf(panels).pipe(
    map(() => panels.childElementCount),
    startWith(0),
    distinctUntilChanged(),
  );
}

/**
 * Tells the CSS which way the board can still be panned. Chromium takes a sideways drag that
 * scrolls nothing for "go back", whatever `overscroll-behavior` says.
 */
export function bindPanning({ viewport, grid }: BoardView): Subscription {
  return merge(fromEvent(viewport, 'scroll'), resizesOf(viewport, grid)).subscribe(() => {
    const { scrollLeft, scrollWidth, clientWidth } = viewport;
    const [left, right] = [scrollLeft >= 1, scrollWidth - clientWidth - scrollLeft >= 1];
    viewport.dataset.pans = left && right ? 'both' : left ? 'left' : right ? 'right' : 'neither';
  });
}
