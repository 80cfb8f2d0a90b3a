import { NEVER, type Observable } from 'rxjs';
import type { Move } from '../../src/model/move.ts';
import type { Turn } from '../../src/model/turn.ts';

/** Emits `{ kind: 'pause' }` when a game that is `playing` has had no turn for `idleMs`. */
export function idlePausesOf(turn$: Observable<Turn>, idleMs: number): Observable<Move> {
  return NEVER;
}
