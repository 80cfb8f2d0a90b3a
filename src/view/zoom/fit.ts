import { combineLatest, filter, type Observable, type Subscription } from 'rxjs';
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

/** Each time that the board is found to be larger than its window. */
export function overflowsOf({ viewport, grid }: BoardView): Observable<void> {
  return resizesOf(viewport, grid).pipe(
    filter(
      () => grid.offsetWidth > viewport.clientWidth || grid.offsetHeight > viewport.clientHeight,
    ),
  );
}
