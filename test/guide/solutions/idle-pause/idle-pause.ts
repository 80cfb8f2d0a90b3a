import { EMPTY, map, switchMap, timer, type Observable } from 'rxjs';
import type { Move } from '../../../../src/model/move.ts';
import type { Turn } from '../../../../src/model/turn.ts';

export function idlePausesOf(turn$: Observable<Turn>, idleMs: number): Observable<Move> {
  return turn$.pipe(
    switchMap(({ status }) => (status === 'playing' ? timer(idleMs) : EMPTY)),
    map((): Move => ({ kind: 'pause' })),
  );
}
