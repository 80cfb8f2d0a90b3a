import { filter, map, type Observable } from 'rxjs';
import type { Turn } from '../turn.ts';

/** How many cells each move opens. Moves that open none are left out. */
export function openedCountsOf(turn$: Observable<Turn>): Observable<number> {
  return turn$.pipe(
    map(({ effect }) => (effect.kind === 'open' ? effect.cells.length : 0)),
    filter((count) => count > 0),
  );
}
