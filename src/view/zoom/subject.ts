import type { Subscription } from 'rxjs';
import type { BoardView } from '../board.ts';
import { byId } from '../dom.ts';
import { resizesOf } from '../shared/page.ts';

/** Least important first, since each may scroll the one before out of view again. */
const SUBJECTS = ['[data-answer]', '[data-lit]', '[data-state=mine-hit]'];

/** Whenever a message or the board's window changes size, brings back the cells that are spoken of. */
export function keepSubjectInView({ viewport, grid }: BoardView): Subscription {
  return resizesOf(viewport, byId('note')).subscribe(() => {
    for (const cell of SUBJECTS.flatMap((subject) => [...grid.querySelectorAll(subject)]))
      cell.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
}
