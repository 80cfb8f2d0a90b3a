import {
  filter,
  fromEvent,
  map,
  merge,
  startWith,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Aim, Aiming } from '../../model/input/aim.ts';
import type { BoardView } from '../board.ts';

const MOVES_FOCUS = /^(Tab|Arrow|Home|End|Page)/;

/** What tells whether the player is aiming with the mouse or with the focus. */
export function aimingsOn(board: BoardView): Observable<Aiming> {
  const on = <E extends Event>(type: string): Observable<E> =>
    fromEvent<E>(window, type, { capture: true });
  const pressed$ = on('mousedown').pipe(
    map(({ target }) => target as Node),
    startWith(null),
  );
  const focus$ = merge(
    on<KeyboardEvent>('keydown').pipe(filter(({ key }) => MOVES_FOCUS.test(key))),
    // A press moves the focus too, but that is the mouse at work.
    on('focusin').pipe(
      withLatestFrom(pressed$),
      filter(([{ target }, pressed]) => !(target instanceof Node && target.contains(pressed))),
    ),
  );
  return merge(
    focus$.pipe(map((): Aiming => ({ kind: 'focus' }))),
    merge(on('mousemove'), on('mousedown')).pipe(
      map((event): Aiming => ({ kind: 'point', cell: board.cellAt(event) })),
    ),
    on('mouseover').pipe(map((event): Aiming => ({ kind: 'over', cell: board.cellAt(event) }))),
    fromEvent(board.grid, 'mouseleave').pipe(map((): Aiming => ({ kind: 'over', cell: null }))),
  );
}

export function bindAim({ grid }: BoardView, aim$: Observable<Aim>): Subscription {
  return bindAll(
    aim$.subscribe((aim) => grid.toggleAttribute('data-mouse-aims', aim !== 'focus')),
    () => grid.removeAttribute('data-mouse-aims'),
  );
}
