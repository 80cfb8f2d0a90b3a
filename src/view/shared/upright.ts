// A wide board on a tall screen is drawn upright: its rows run down, and its columns across.
// Only the picture turns. The DOM, records and links do not, so whatever points or speaks asks here.
import type { Observable } from 'rxjs';
import { pointOf, type Point, type Size } from '../../model/grid.ts';
import type { BoardView } from '../board.ts';
import { isUpright, mutationsOf } from './page.ts';

/** Each time that the board turns upright or back, and so its rows become columns. */
export function turningsOf({ frame }: BoardView): Observable<unknown> {
  return mutationsOf(frame, { attributeFilter: ['data-upright'] });
}

/** The column and the row in which the player sees a cell. */
export function pointOnScreen(size: Size, cell: number): Point {
  const { column, row } = pointOf(size, cell);
  return isUpright() ? { column: row, row: column } : { column, row };
}

/** "row 3, column 5", as the player would count. */
export function placeOnScreen(size: Size, cell: number): string {
  const { column, row } = pointOnScreen(size, cell);
  return `row ${row + 1}, column ${column + 1}`;
}
