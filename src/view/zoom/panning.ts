import { fromEvent, merge, type Subscription } from 'rxjs';
import type { BoardView } from '../board.ts';
import { resizesOf } from '../shared/page.ts';
import './huge.css';
import './panning.css';

/**
 * Tells the CSS which way the board can still be panned. Chromium takes a sideways drag that
 * scrolls nothing for "go back", whatever `overscroll-behavior` says.
 */
export function bindPanning({ viewport, grid }: BoardView): Subscription {
  return merge(fromEvent(viewport, 'scroll'), resizesOf(viewport, grid)).subscribe(() => {
    const { scrollLeft, scrollWidth, clientWidth } = viewport;
    const [left, right] = [scrollLeft >= 1, scrollWidth - clientWidth - scrollLeft >= 1];
    viewport.dataset.pans = left && right ? 'both' : left ? 'left' : right ? 'right' : 'neither';
  });
}
