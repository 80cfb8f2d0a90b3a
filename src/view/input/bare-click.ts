import { filter, fromEvent, map, merge, pairwise, startWith, type Observable } from 'rxjs';
import type { BoardView } from '../board.ts';

const ECHO_MS = 500;

/** The cells that assistive technology clicks: a `click` that no release has just caused. */
export function bareClicksOn(board: BoardView): Observable<number> {
  const release$ = merge(
    fromEvent<MouseEvent>(window, 'mouseup'),
    fromEvent<MouseEvent>(window, 'pointerup'),
  ).pipe(filter(({ button }) => button === 0));

  return merge(release$, fromEvent<MouseEvent>(board.grid, 'click')).pipe(
    startWith(null),
    pairwise(),
    map(([before, event]) =>
      event?.type === 'click' && !isEcho(event, before) ? board.cellAt(event) : null,
    ),
    filter((cell) => cell !== null),
  );
}

/** A release accounts for the one click that follows it, and no more. */
function isEcho(click: MouseEvent, before: MouseEvent | null): boolean {
  if (!before || before.type === 'click') return false;
  if (click.timeStamp - before.timeStamp > ECHO_MS) return false;
  return click.detail > 0 || click.target === before.target;
}
