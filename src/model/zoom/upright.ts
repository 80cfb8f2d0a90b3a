import type { Size } from '../grid.ts';

/** In pixels, as `--largest` in board.css. A board whose cells are this large gains nothing. */
const LARGEST_CELL = 56;

/** Whether a wide board has larger cells in this room when its rows run down the screen. */
export function isLargerUpright({ columns, rows }: Size, width: number, height: number): boolean {
  return columns > rows && height > width && width / columns < LARGEST_CELL;
}
