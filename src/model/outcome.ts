import {
  combineLatest,
  distinctUntilChanged,
  map,
  of,
  sample,
  switchMap,
  type Observable,
} from 'rxjs';
import type { Cell, Outcome } from './cell.ts';
import { inRows } from './grid.ts';

/**
 * The game is won when all the safe cells are clicked.
 *
 *     first$    f-t----
 *     second$   f----t-
 *     win$      f----t-
 */
export function winOf(cells: readonly Cell[]): Observable<boolean> {
  const clicks = cells.filter((cell) => cell.content !== 'mine').map((cell) => cell.clicked$);
  return combineInTree(clicks, (values) => values.every(Boolean));
}

/**
 * The game is lost when any mine is clicked.
 *
 *     first$    f-t----
 *     second$   f----t-
 *     loss$     f-t----
 */
export function lossOf(cells: readonly Cell[]): Observable<boolean> {
  const clicks = cells.filter((cell) => cell.content === 'mine').map((cell) => cell.clicked$);
  return combineInTree(clicks, (values) => values.some(Boolean));
}

/**
 * How the game ended, or null while it has not. A move writes many cells, and `combineLatest`
 * reports every state on the way, so its answer waits until the move has settled.
 *
 *     win$       f-t-----
 *     loss$      f---t---
 *     settled$   ------s-
 *     outcome$   ------l-
 */
export function outcomeOf(
  laid$: Observable<readonly Cell[]>,
  settled$: Observable<unknown>,
): Observable<Outcome | null> {
  return laid$.pipe(
    // Nobody knows which cells are safe until the mines are laid, so the binding is made then.
    switchMap((cells) => combineLatest({ won: winOf(cells), lost: lossOf(cells) })),
    sample(settled$),
    map(({ won, lost }) => (lost ? 'lost' : won ? 'won' : null)),
    distinctUntilChanged(),
  );
}

/**
 * `combineLatest` copies all its values whenever one changes, so a flood of N cells would cost
 * N × N. In a tree each change copies `width` values, and climbs only if it changes the answer.
 */
export function combineInTree(
  sources: readonly Observable<boolean>[],
  decide: (values: boolean[]) => boolean,
  width = 16,
): Observable<boolean> {
  // combineLatest([]) never emits, and a board may have no mines.
  if (sources.length === 0) return of(decide([]));
  if (sources.length <= width) {
    return combineLatest([...sources]).pipe(map(decide), distinctUntilChanged());
  }
  const branches = inRows(sources, width).map((group) => combineInTree(group, decide, width));
  return combineInTree(branches, decide, width);
}
