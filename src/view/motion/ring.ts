import type { Observable } from 'rxjs';
import type { BoardView } from '../board.ts';
import { element } from '../dom.ts';
import { moveOver } from './sprites.ts';

/** In pixels, as in motion.css. */
const RADIUS = 100;

/** A ring widens from a cell until it has crossed the board. */
export function spreadRing(
  board: BoardView,
  kind: string,
  from: number,
  durationMs: number,
): Observable<unknown> {
  return moveOver(board, durationMs, (box) => {
    const { x, y } = board.elementOf(from)?.getBoundingClientRect() ?? box;
    const widest = Math.hypot(box.width, box.height) / RADIUS;
    const way = [0.7, 0.6, 0].map((opacity, step) => ({
      transform: `translate(${x - box.x}px, ${y - box.y}px) scale(${(widest * step) / 2})`,
      opacity,
    }));
    return [[element('div', { class: 'motion-ring', 'data-ring': kind }), way]];
  });
}
