import { defer, finalize, timer, type Observable } from 'rxjs';
import type { BoardView } from '../board.ts';
import { element } from '../dom.ts';

/** A ring widens from a cell until it has crossed the board. The compositor moves it unaided. */
export function spreadRing(
  board: BoardView,
  kind: string,
  from: number,
  duration: number,
): Observable<unknown> {
  return defer(() => {
    const box = board.frame.getBoundingClientRect();
    const { x, y } = board.elementOf(from)?.getBoundingClientRect() ?? box;
    const ring = element('div', { 'data-ring': kind });
    const layer = element('div', { class: 'motion', 'aria-hidden': 'true' }, ring);
    const place = `translate(${x - box.x}px, ${y - box.y}px)`;
    // The ring's radius is 100 pixels.
    const widest = Math.hypot(box.width, box.height) / 100;
    const transform = [`${place} scale(0)`, `${place} scale(${widest})`];
    board.frame.append(layer);
    ring.animate({ transform, opacity: [0.7, 0.6, 0] }, { duration });
    return timer(duration).pipe(finalize(() => layer.remove()));
  });
}
