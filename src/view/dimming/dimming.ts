import type { Observable, Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { BoardView } from '../board.ts';
import { CellOverlay } from '../shared/slots.ts';
import './dimming.css';

export function bindDimmed(board: BoardView, cells$: Observable<number[]>): Subscription {
  const overlay = new CellOverlay(board, 'data-dimmed');
  return bindAll(
    cells$.subscribe((cells) => overlay.show(cells)),
    () => overlay.clear(),
  );
}
