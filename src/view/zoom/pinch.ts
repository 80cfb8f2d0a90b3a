import {
  exhaustMap,
  filter,
  finalize,
  fromEvent,
  map,
  merge,
  takeUntil,
  tap,
  type Observable,
  type Subscription,
} from 'rxjs';
import type { BoardView } from '../board.ts';
import { resizesOf } from '../shared/page.ts';

const LEAST = 0.35;
const MOST = 3;

/** Where two fingers are centred, in the window, and how far apart they are. */
interface Pinch {
  readonly x: number;
  readonly y: number;
  readonly spread: number;
}

/**
 * Zooms the board by two fingers. While they move it is only a transform, which is smooth on any
 * board; the cells take their new size once, at the end. These are touch events, because pointer
 * events stop as soon as the browser takes the fingers for a scroll.
 */
export class PinchZoom {
  readonly #board: BoardView;
  #zoom = 1;

  constructor(board: BoardView) {
    this.#board = board;
  }

  /** Starts from no zoom, and follows each pinch. */
  bind(): Subscription {
    this.#set(1);
    const twoFingers = (type: string): Observable<Pinch> => pinchesOf(this.#board.viewport, type);
    const end$ = merge(fromEvent(window, 'touchend'), fromEvent(window, 'touchcancel'));

    return twoFingers('touchstart')
      .pipe(
        exhaustMap((start) => {
          const follow = this.#begin(start);
          return twoFingers('touchmove').pipe(
            tap(follow.move),
            takeUntil(end$),
            finalize(follow.end),
          );
        }),
      )
      .subscribe();
  }

  #set(zoom: number): void {
    this.#zoom = zoom;
    this.#board.frame.style.setProperty('--pinch', String(zoom));
  }

  #begin(start: Pinch): { move: (pinch: Pinch) => void; end: () => void } {
    const { grid, viewport } = this.#board;
    const before = grid.getBoundingClientRect();
    // The point of the board that stays between the fingers, from 0 to 1 each way.
    const across = (start.x - before.left) / before.width;
    const down = (start.y - before.top) / before.height;
    const { clientWidth, clientHeight } = viewport;
    const fits = Math.min(clientWidth / before.width, clientHeight / before.height);
    const least = Math.max(LEAST, Math.min(1, this.#zoom * fits));
    let [last, zoom] = [start, this.#zoom];

    grid.style.transformOrigin = `${across * 100}% ${down * 100}%`;
    return {
      move: (pinch) => {
        last = pinch;
        zoom = Math.max(least, Math.min((this.#zoom * pinch.spread) / start.spread, MOST));
        const shift = `${pinch.x - start.x}px, ${pinch.y - start.y}px`;
        grid.style.transform = `translate(${shift}) scale(${zoom / this.#zoom})`;
      },
      end: () => {
        grid.style.transform = '';
        this.#set(zoom);
        const { left, top, width, height } = grid.getBoundingClientRect();
        viewport.scrollBy(left + across * width - last.x, top + down * height - last.y);
      },
    };
  }
}

/**
 * Tells the CSS which way the board can still be panned. Chromium takes a sideways drag that
 * scrolls nothing for "go back", whatever `overscroll-behavior` says.
 */
export function trackPanning({ viewport, grid }: BoardView): Subscription {
  return merge(fromEvent(viewport, 'scroll'), resizesOf(viewport, grid)).subscribe(() => {
    const { scrollLeft, scrollWidth, clientWidth } = viewport;
    const [left, right] = [scrollLeft >= 1, scrollWidth - clientWidth - scrollLeft >= 1];
    viewport.dataset.pans = left && right ? 'both' : left ? 'left' : right ? 'right' : 'neither';
  });
}

function pinchesOf(target: HTMLElement, type: string): Observable<Pinch> {
  return fromEvent<TouchEvent>(target, type, { passive: false }).pipe(
    filter(({ touches }) => touches.length === 2),
    tap((event) => event.cancelable && event.preventDefault()),
    map(({ touches }) => {
      const [a, b] = [touches[0]!, touches[1]!];
      const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
      return { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2, spread };
    }),
  );
}
