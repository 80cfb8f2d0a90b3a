import { combineLatest, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Size } from '../../model/grid.ts';
import { isLargerUpright } from '../../model/zoom/upright.ts';
import type { BoardView } from '../board.ts';
import { element } from '../dom.ts';
import { resizesOf } from '../shared/page.ts';

/** Turns the board whenever that gives larger cells. board.css does the drawing. */
export function bindUpright({ frame }: BoardView, size$: Observable<Size>): Subscription {
  // Unseen, and as large as the board may get. The sheet does not change it, so it turns nothing.
  const room = element('div', { class: 'room' });
  frame.before(room);
  return bindAll(
    combineLatest([size$, resizesOf(room)]).subscribe(([size]) => {
      const isUpright = isLargerUpright(size, room.offsetWidth, room.offsetHeight);
      frame.toggleAttribute('data-upright', isUpright);
    }),
    () => frame.removeAttribute('data-upright'),
    () => room.remove(),
  );
}
