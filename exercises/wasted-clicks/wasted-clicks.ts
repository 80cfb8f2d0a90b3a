import { NEVER, type Observable } from 'rxjs';
import type { Turn } from '../../src/model/turn.ts';

/** Emits 0 at once, and then the count so far at each turn whose effect is `wasted`. */
export function wastedClicksOf(turn$: Observable<Turn>): Observable<number> {
  return NEVER;
}
