import type { Subscription } from 'rxjs';
import type { BoardView } from '../board.ts';
import { byId } from '../dom.ts';
import { resizesOf } from '../shared/page.ts';

/** Least important first, since each may scroll the one before out of view again. */
const SUBJECTS = ['[data-lit]', '[data-answer]', '[data-state=mine-hit]'];

/** Whenever a message or the board's window changes size, brings back the cells that are spoken of. */
export function keepSubjectInView({ viewport, grid }: BoardView): Subscription {
  const note = byId('note');
  return resizesOf(viewport, note).subscribe(() => {
    // An unfolded reason speaks of its proof, and no longer of the mine.
    const subjects = note.querySelector('details[open]') ? SUBJECTS.slice(0, -1) : SUBJECTS;
    for (const cell of subjects.flatMap((subject) => [...grid.querySelectorAll(subject)]))
      cell.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
}
