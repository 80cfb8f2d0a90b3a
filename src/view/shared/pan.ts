import type { Size } from '../../model/grid.ts';
import type { BoardView } from '../board.ts';
import { isUpright } from './page.ts';
import { pointOnScreen } from './upright.ts';

/** Scrolls a board that is larger than its window, and never the page, to bring a cell in view. */
export function panTo({ viewport, grid }: BoardView, size: Size, cell: number): void {
  const side = grid.offsetWidth / (isUpright() ? size.rows : size.columns);
  const { column, row } = pointOnScreen(size, cell);
  const scrollFor = (start: number, scrolled: number, room: number): number =>
    start < scrolled || start + side > scrolled + room ? start + (side - room) / 2 : scrolled;
  viewport.scrollTo(
    scrollFor(column * side, viewport.scrollLeft, viewport.clientWidth),
    scrollFor(row * side, viewport.scrollTop, viewport.clientHeight),
  );
}
