import { NEVER, type Observable } from 'rxjs';
import type { Turn } from '../../src/model/turn.ts';

/**
 * How many moves in a row have opened cells. It starts at 0, and a wasted click takes it back to 0.
 * Any other turn leaves it as it is, and it emits only when it changes.
 *
 *     turn$     -o-o-m-w-w-o
 *     streak$   01-2---0---1
 */
export function streakOf(turn$: Observable<Turn>): Observable<number> {
  return NEVER;
}
