import { filter, fromEvent, map, merge, startWith, withLatestFrom, type Observable } from 'rxjs';
import type { BoardView } from '../board.ts';

const ECHO_MS = 500;

/** The cells that assistive technology clicks: a `click` that no release has just caused. */
export function bareClicksOn(board: BoardView): Observable<number> {
  const release$ = merge(fromEvent(window, 'mouseup'), fromEvent(window, 'pointerup'));
  return fromEvent<MouseEvent>(board.grid, 'click').pipe(
    withLatestFrom(release$.pipe(startWith(null))),
    filter(([click, release]) => {
      if (!release || click.timeStamp - release.timeStamp > ECHO_MS) return true;
      return click.detail === 0 && click.target !== release.target;
    }),
    map(([click]) => board.cellAt(click)),
    filter((cell) => cell !== null),
  );
}
