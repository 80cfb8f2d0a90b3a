import type { Subscription } from 'rxjs';
import type { BoardView } from '../board.ts';
import { byId } from '../dom.ts';
import { resizesOf } from '../shared/page.ts';

/** Least important first, since each may scroll the one before out of view again. */
const MARKS = ['[data-answer]', '[data-lit]', '[data-state=mine-hit]'];

/** Whenever a message or the room for the board changes, brings back the cells that are spoken of. */
export function keepMarkedCellsInView({ grid }: BoardView): Subscription {
  // Not the board's own window: a pinch resizes that, and the fingers then choose what is in view.
  return resizesOf(...['room', 'sheet', 'panels', 'note'].map((id) => byId(id))).subscribe(() => {
    for (const cell of MARKS.flatMap((mark) => [...grid.querySelectorAll(mark)]))
      cell.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
}
