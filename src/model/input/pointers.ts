import { merge, withLatestFrom, type Observable } from 'rxjs';
import type { CellMove } from '../move.ts';
import { moveOfGesture, type Gesture } from '../shared/touch.ts';

/**
 * The moves of mouse and finger together. In flag mode a click or a tap on a covered cell, r,
 * marks it instead, m.
 *
 *     flagMode$   f---t----
 *     click$      --r---r--
 *     moves$      --r---m--
 */
export function pointerMovesOf(
  click$: Observable<CellMove>,
  gesture$: Observable<Gesture>,
  flagMode$: Observable<boolean>,
  isOpen: (cell: number | null) => boolean,
): Observable<CellMove> {
  return merge(
    click$.pipe(
      withLatestFrom(flagMode$, (move, flagMode): CellMove => {
        const marks = flagMode && move.kind === 'reveal' && !isOpen(move.cell);
        return marks ? { ...move, kind: 'mark' } : move;
      }),
    ),
    gesture$.pipe(
      withLatestFrom(flagMode$, (gesture, flagMode) =>
        moveOfGesture(gesture, isOpen(gesture.cell), flagMode),
      ),
    ),
  );
}
