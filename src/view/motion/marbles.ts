import type { Observable } from 'rxjs';
import type { BoardView } from '../board.ts';
import { disc, drawOver } from './canvas.ts';

const COLOURS = ['#2f6bff', '#22b866', '#f2542d', '#ffb52e', '#9a5cff', '#19c2d1'];
const COUNT = 90;
const FLIGHT_MS = 1500;
const THROWING_MS = 700;

/** For a personal best, marbles fly up from the board's lower corners and fall back. */
export function throwMarbles(board: BoardView): Observable<unknown> {
  const marbles = Array.from({ length: COUNT }, (_, index) => ({
    colour: COLOURS[index % COLOURS.length]!,
    isFromLeft: index % 4 < 2,
    at: (index / COUNT) * THROWING_MS,
    // As shares of the board's width and height.
    reach: 0.2 + Math.random(),
    height: 0.45 + Math.random() * 0.55,
    radius: 5 + Math.random() * 6,
  }));
  return drawOver(board, THROWING_MS + FLIGHT_MS, (pen, elapsed, box) => {
    for (const { colour, isFromLeft, at, reach, height, radius } of marbles) {
      const progress = (elapsed - at) / FLIGHT_MS;
      const x = box.width * (isFromLeft ? progress * reach : 1 - progress * reach);
      const y = box.height * (1 - 4 * height * progress * (1 - progress)) + radius;
      pen.fillStyle = colour;
      disc(pen, x, y, radius);
      pen.fillStyle = '#fffa';
      disc(pen, x - radius / 3, y - radius / 3, radius / 3);
    }
  });
}
