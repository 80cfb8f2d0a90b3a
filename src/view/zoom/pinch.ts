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
export function bindPinch(
  board: BoardView,
  zoomNow: () => number,
  setZoom: (zoom: number) => void,
): Subscription {
  const move$ = pinchesOf(board.viewport, 'touchmove');
  const end$ = merge(fromEvent(window, 'touchend'), fromEvent(window, 'touchcancel'));
  // The page's first pinch has begun by the time that this code arrives.
  return merge(pinchesOf(board.viewport, 'touchstart'), move$)
    .pipe(
      exhaustMap((start) => {
        const { move, end } = follow(board, start, zoomNow(), setZoom);
        return move$.pipe(tap(move), takeUntil(end$), finalize(end));
      }),
    )
    .subscribe();
}

function follow(
  { grid, viewport }: BoardView,
  start: Pinch,
  from: number,
  setZoom: (zoom: number) => void,
): { move: (pinch: Pinch) => void; end: () => void } {
  const before = grid.getBoundingClientRect();
  // The point of the board that stays between the fingers, from 0 to 1 each way.
  const across = (start.x - before.left) / before.width;
  const down = (start.y - before.top) / before.height;
  const { clientWidth, clientHeight } = viewport;
  const fits = Math.min(clientWidth / before.width, clientHeight / before.height);
  const least = Math.max(LEAST, Math.min(1, from * fits));
  let [last, zoom] = [start, from];

  grid.style.transformOrigin = `${across * 100}% ${down * 100}%`;
  return {
    move: (pinch) => {
      last = pinch;
      zoom = Math.max(least, Math.min((from * pinch.spread) / start.spread, MOST));
      const shift = `${pinch.x - start.x}px, ${pinch.y - start.y}px`;
      grid.style.transform = `translate(${shift}) scale(${zoom / from})`;
    },
    end: () => {
      grid.style.transform = '';
      setZoom(zoom);
      const { left, top, width, height } = grid.getBoundingClientRect();
      viewport.scrollBy(left + across * width - last.x, top + down * height - last.y);
    },
  };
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
