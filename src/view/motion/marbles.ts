import type { Observable } from 'rxjs';
import type { BoardView } from '../board.ts';
import { element } from '../dom.ts';
import { moveOver, type Sprite } from './sprites.ts';

const COLOURS = ['#2f6bff', '#22b866', '#f2542d', '#ffb52e', '#9a5cff', '#19c2d1'];
const COUNT = 48;
const FLIGHT_MS = 1500;
const THROWING_MS = 700;
const TOTAL_MS = THROWING_MS + FLIGHT_MS;
/** A flight is this many straight lines. */
const STEPS = 16;

/** For a personal best, marbles fly up from the board's lower corners and fall back. */
export function throwMarbles(board: BoardView): Observable<unknown> {
  return moveOver(board, TOTAL_MS, (box) =>
    Array.from({ length: COUNT }, (_, index) => marbleOf(index, box)),
  );
}

function marbleOf(index: number, box: DOMRect): Sprite {
  const marble = element('div', { class: 'motion-marble' });
  marble.style.color = COLOURS[index % COLOURS.length]!;
  marble.style.width = `${10 + Math.random() * 12}px`;
  const at = (index / COUNT) * THROWING_MS;
  // As shares of the board's width and height.
  const [reach, height] = [0.2 + Math.random(), 0.45 + Math.random() * 0.55];
  const flight = Array.from({ length: STEPS + 1 }, (_, step) => {
    const progress = step / STEPS;
    const x = box.width * (index % 4 < 2 ? progress * reach : 1 - progress * reach);
    const y = box.height * (1 - 4 * height * progress * (1 - progress));
    return {
      transform: `translate(${x}px, ${y}px)`,
      offset: (at + progress * FLIGHT_MS) / TOTAL_MS,
    };
  });
  // Before and after its flight, it waits below the edge.
  return [marble, [{ ...flight[0], offset: 0 }, ...flight, { ...flight.at(-1), offset: 1 }]];
}
