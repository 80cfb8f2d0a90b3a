import { fromEvent } from 'rxjs';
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
