import { defer, finalize, timer, type Observable } from 'rxjs';
import type { BoardView } from '../board.ts';
import { element } from '../dom.ts';
import './motion.css';

/** An element, and its way from the board's top left corner. */
export type Sprite = readonly [HTMLElement, Keyframe[]];

/**
 * Moves elements over the board, which lies at `box`. As long as the keyframes name only
 * `transform` and `opacity`, the compositor plays them, and the main thread is free.
 */
export function moveOver(
  { frame }: BoardView,
  duration: number,
  spritesIn: (box: DOMRect) => readonly Sprite[],
): Observable<unknown> {
  return defer(() => {
    const sprites = spritesIn(frame.getBoundingClientRect());
    const layer = element('div', { class: 'motion', 'aria-hidden': 'true' });
    layer.append(...sprites.map(([sprite]) => sprite));
    frame.append(layer);
    for (const [sprite, way] of sprites) sprite.animate(way, { duration, fill: 'forwards' });
    return timer(duration).pipe(finalize(() => layer.remove()));
  });
}
