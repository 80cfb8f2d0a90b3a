// A wide board on a tall screen is drawn upright: its rows run down, and its columns across.
// Only the picture turns. The DOM, records and links do not, so whatever points or speaks asks here.
import { pointOf, type Point, type Size } from '../../model/grid.ts';
import { placeOf } from '../../model/shared/words.ts';
import { byId } from '../dom.ts';

export function isUpright(): boolean {
  return byId('frame').hasAttribute('data-upright');
}

/** The column and the row in which the player sees a cell. */
export function pointOnScreen(size: Size, cell: number): Point {
  const { column, row } = pointOf(size, cell);
  return isUpright() ? { column: row, row: column } : { column, row };
}

/** "row 3, column 5", as the player would count. */
export function placeOnScreen(size: Size, cell: number): string {
  return wordsOnScreen(placeOf(size, cell));
}

/** The same for each place in a text from the model, such as a step of a proof. */
export function wordsOnScreen(text: string): string {
  return isUpright() ? text.replace(/\b(row) (\d+), column (\d+)/gi, '$1 $3, column $2') : text;
}
