import { filter, map, type Observable } from 'rxjs';
import type { Turn } from '../turn.ts';

/** What a move sounds like. A loss is the mine going off, and then the losing tune. */
export type Cue = 'reveal' | 'mark' | 'won' | 'lost';

/**
 * At most one cue a move, however many cells it opens. Here x is a wasted click.
 *
 *     turn$   -o-m-x-l
 *     cue$    -r-m---l
 */
export function cuesOf(turn$: Observable<Turn>): Observable<Cue> {
  if (typeof turn$?.pipe !== 'function') throw new TypeError('cuesOf needs a game’s turn$.');
  return turn$.pipe(
    map(({ effect, status }): Cue | null => {
      if (effect.kind === 'mark') return 'mark';
      if (effect.kind !== 'open') return null;
      return status === 'won' || status === 'lost' ? status : 'reveal';
    }),
    filter((cue) => cue !== null),
  );
}
