import {
  exhaustMap,
  filter,
  finalize,
  fromEvent,
  map,
  merge,
  of,
  switchMap,
  takeLast,
  takeUntil,
  tap,
  withLatestFrom,
  type Observable,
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
 * The zoom at which each pinch ends. While the fingers move it is only a transform, which is smooth
 * on any board; the subscriber gives the cells their new size once, at the end. These are touch
 * events, because pointer events stop as soon as the browser takes the fingers for a scroll.
 */
export function pinchZoomsOn(board: BoardView, zoom$: Observable<number>): Observable<number> {
  const end$ = merge(fromEvent(window, 'touchend'), fromEvent(window, 'touchcancel'));
  const move$ = pinchesOf(board.viewport, 'touchmove');
  // The page's first pinch has begun by the time that this code arrives.
  return merge(pinchesOf(board.viewport, 'touchstart'), move$).pipe(
    withLatestFrom(zoom$),
    exhaustMap(([start, from]) => follow(board, start, from, move$.pipe(takeUntil(end$)))),
  );
}

function follow(
  { grid, viewport }: BoardView,
  start: Pinch,
  from: number,
  move$: Observable<Pinch>,
): Observable<number> {
  const before = grid.getBoundingClientRect();
  // The point of the board that stays between the fingers, from 0 to 1 each way.
  const across = (start.x - before.left) / before.width;
  const down = (start.y - before.top) / before.height;
  const { clientWidth, clientHeight } = viewport;
  const fits = Math.min(clientWidth / before.width, clientHeight / before.height);
  const least = Math.max(LEAST, Math.min(1, from * fits));
  const zoomAt = ({ spread }: Pinch): number =>
    Math.max(least, Math.min((from * spread) / start.spread, MOST));
  const scrollUnder = ({ x, y }: Pinch): void => {
    const { left, top, width, height } = grid.getBoundingClientRect();
    viewport.scrollBy(left + across * width - x, top + down * height - y);
  };

  grid.style.transformOrigin = `${across * 100}% ${down * 100}%`;
  return move$.pipe(
    tap({
      next: (pinch) => {
        const shift = `${pinch.x - start.x}px, ${pinch.y - start.y}px`;
        grid.style.transform = `translate(${shift}) scale(${zoomAt(pinch) / from})`;
      },
      complete: () => (grid.style.transform = ''),
      unsubscribe: () => (grid.style.transform = ''),
    }),
    takeLast(1),
    switchMap((last) => of(zoomAt(last)).pipe(finalize(() => scrollUnder(last)))),
  );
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
