import { fromEvent } from 'rxjs';
import { pointOf, type Size } from '../../model/grid.ts';
import type { BoardView } from '../board.ts';

/**
 * Tells the CSS which way the board can still be panned. Chromium takes a sideways drag that
 * scrolls nothing for "go back", whatever `overscroll-behavior` says.
 */
export function trackPanning({ viewport, grid }: BoardView): void {
  const update = (): void => {
    const { scrollLeft, scrollWidth, clientWidth } = viewport;
    const [left, right] = [scrollLeft >= 1, scrollWidth - clientWidth - scrollLeft >= 1];
    viewport.dataset.pans = left && right ? 'both' : left ? 'left' : right ? 'right' : 'neither';
  };
  fromEvent(viewport, 'scroll').subscribe(update);
  const observer = new ResizeObserver(update);
  for (const box of [viewport, grid]) observer.observe(box);
}

/** Scrolls a board that is larger than its window, and never the page, to bring a cell in view. */
export function panTo({ viewport, grid }: BoardView, size: Size, cell: number): void {
  const side = grid.offsetWidth / size.columns;
  const { column, row } = pointOf(size, cell);
  const scrollFor = (start: number, scrolled: number, room: number): number =>
    start < scrolled || start + side > scrolled + room ? start + (side - room) / 2 : scrolled;
  viewport.scrollTo(
    scrollFor(column * side, viewport.scrollLeft, viewport.clientWidth),
    scrollFor(row * side, viewport.scrollTop, viewport.clientHeight),
  );
}
