import { delayWhen, type Observable, type Subscription } from 'rxjs';
import type { BoardView } from '../board.ts';
import { beforePaint } from '../shared/page.ts';
import { bindCellAttribute } from '../shared/slots.ts';
import './dimming.css';

export function bindDimmed(board: BoardView, cells$: Observable<number[]>): Subscription {
  // Just before the paint, by when the board has the cells of a game that has just come back.
  return bindCellAttribute(board, 'data-dimmed', cells$.pipe(delayWhen(beforePaint)));
}
