import { defer, finalize, timer, type Observable } from 'rxjs';
import type { BoardView } from '../board.ts';

const PLANT_MS = 160;

/** The flag, which is there already, is pressed into the ground and springs back. */
export function plantFlag(board: BoardView, cell: number): Observable<unknown> {
  // Only `transform`, which the compositor animates without the main thread.
  const transform = [
    'none',
    'translateY(10%) scale(1.25, 0.75)',
    'translateY(-7%) scale(0.95, 1.2)',
    'none',
  ];
  const timing = { duration: PLANT_MS, pseudoElement: '::before' };
  return defer(() => {
    const animation = board.elementOf(cell)?.animate({ transform }, timing);
    return timer(PLANT_MS).pipe(finalize(() => animation?.cancel()));
  });
}
