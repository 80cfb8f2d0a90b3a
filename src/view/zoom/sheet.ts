// The sheet that notes and panels share on a narrow screen. styles/sheet.css lays it out.
import {
  distinctUntilChanged,
  filter,
  fromEvent,
  map,
  merge,
  scan,
  switchMap,
  takeUntil,
  withLatestFrom,
  startWith,
  type Subscription,
} from 'rxjs';
import { byId, clicksOn } from '../dom.ts';
import { mutationsOf } from '../shared/page.ts';
import './sheet.css';

/** In pixels: a sheet that is put away shows only its grip. */
const AWAY = 24;
/** A press that moves less than this is a tap. */
const SLOP = 6;
/** The share of the stage that a sheet may take. */
const MOST = 0.68;

/** A drag on the grip sizes the sheet, and a tap puts it away or brings it back. */
export function bindSheet(): Subscription {
  const [stage, sheet, grip] = [byId('stage'), byId('sheet'), byId('grip')];
  const down$ = fromEvent<PointerEvent>(grip, 'pointerdown');
  const up$ = merge(fromEvent(window, 'pointerup'), fromEvent(window, 'pointercancel'));

  const dragged$ = down$.pipe(
    switchMap((down) => {
      // On a phone's side, the sheet comes in from the right.
      const isSideways = grip.offsetHeight > grip.offsetWidth;
      const [axis, size] = isSideways
        ? (['x', 'offsetWidth'] as const)
        : (['y', 'offsetHeight'] as const);
      const farEdge = down[axis] + sheet[size];
      return fromEvent<PointerEvent>(window, 'pointermove').pipe(
        filter((move) => hasMoved(down, move)),
        map((move) => Math.min(farEdge - move[axis], stage[size] * MOST)),
        map((length) => (length < 2 * AWAY ? AWAY : length)),
        takeUntil(up$),
      );
    }),
  );
  const tapped$ = clicksOn(grip).pipe(
    withLatestFrom(down$.pipe(startWith(null))),
    // A click by key has no detail.
    filter(([click, down]) => !(click.detail && down && hasMoved(down, click))),
    map(() => 'tapped' as const),
  );
  const parts = ['result', 'note', 'alert', 'notes', 'panels'].map((id) => mutationsOf(byId(id)));
  const added$ = merge(...parts).pipe(
    filter((changes) => changes.some(({ addedNodes }) => addedNodes.length > 0)),
  );
  const needed$ = merge(
    added$,
    fromEvent(sheet, 'focusin').pipe(filter(({ target }) => target !== grip)),
  ).pipe(map(() => 'needed' as const));
  // Null leaves the sheet as large as its content.
  const length$ = merge(dragged$, tapped$, needed$).pipe(
    scan((length: number | null, event) => {
      if (typeof event === 'number') return event;
      if (length === AWAY) return null;
      return event === 'tapped' ? AWAY : length;
    }, null),
    distinctUntilChanged(),
  );

  return length$.subscribe((length) => {
    stage.style.setProperty('--pulled', length ? `${length}px` : '');
    grip.setAttribute('aria-expanded', String(length !== AWAY));
  });
}

function hasMoved(from: MouseEvent, to: MouseEvent): boolean {
  return Math.hypot(to.x - from.x, to.y - from.y) > SLOP;
}
