// One touch does one thing: no control acts on a press that was aimed at what stood there before.
import {
  filter,
  fromEvent,
  map,
  merge,
  pairwise,
  startWith,
  switchMap,
  takeUntil,
  takeWhile,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';

/** The board counts as one control, and so does a dialog's backdrop. */
const CONTROLS =
  'button, a, input, select, textarea, label, summary, dialog, [data-command], [role=grid]';

/** How soon after the first release, and within how many pixels, a double's second press comes. */
const DOUBLE = { ms: 400, mouseDistance: 16, fingerDistance: 32 };

interface AimedPress {
  readonly down: PointerEvent;
  readonly control: Element | null;
  /** Since the release of the press before. */
  readonly gapMs: number;
}

/**
 * Swallows, before any control hears of it:
 * - the end of a press on a control that has come under the finger meanwhile;
 * - the second press of a double click or tap, unless it is on the same control as the first;
 * - a press on the board that closes a menu.
 */
export function blockStrayPresses(): Subscription {
  const releasedAt$ = on('pointerup').pipe(
    map(({ timeStamp }) => timeStamp),
    startWith(-Infinity),
  );
  return on('pointerdown')
    .pipe(
      withLatestFrom(releasedAt$, (down, releasedAt): AimedPress => ({
        down,
        control: controlOf(down.target),
        gapMs: down.timeStamp - releasedAt,
      })),
      startWith(null),
      pairwise(),
      switchMap(([before, press]) => strayEventsOf(press!, before)),
    )
    .subscribe((event) => {
      event.preventDefault();
      event.stopPropagation();
    });
}

function strayEventsOf(press: AimedPress, before: AimedPress | null): Observable<Event> {
  // A finger's mouse events come after its lift, and go to whatever is under it by then.
  const rest$ = merge(on('mousedown'), on('click')).pipe(
    // A click by key or by script has no detail.
    filter(({ detail }) => detail > 0),
    takeUntil(on('pointercancel')),
    takeWhile((event) => !isNextPress(event, press)),
    // Not just one click: on a busy page, that of the tap before may still be on its way.
    withLatestFrom(on('pointerup').pipe(startWith({ timeStamp: Infinity }))),
    takeWhile(([event, release]) => event.timeStamp - release.timeStamp < DOUBLE.ms),
    map(([event]) => event),
  );
  const isStray = closesMenu(press) || (before !== null && straysFrom(before, press));
  if (isStray) return rest$.pipe(startWith(press.down));
  return rest$.pipe(filter((event) => hasComeUnder(press, controlOf(event.target))));
}

/** After a right click, WebKit may send no `pointerup`, and then no `pointerdown` for the next press. */
function isNextPress(event: PointerEvent, { down }: AimedPress): boolean {
  return down.pointerType === 'mouse' && event.type === 'mousedown' && distanceOf(event, down) > 2;
}

function distanceOf(a: PointerEvent, b: PointerEvent): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

function closesMenu({ control }: AimedPress): boolean {
  return control?.matches('[role=grid]') === true && !!document.querySelector(':popover-open');
}

function straysFrom(first: AimedPress, { down, control, gapMs }: AimedPress): boolean {
  const near = down.pointerType === 'mouse' ? DOUBLE.mouseDistance : DOUBLE.fingerDistance;
  return gapMs < DOUBLE.ms && distanceOf(down, first.down) < near && control !== first.control;
}

function hasComeUnder({ down, control }: AimedPress, target: Element | null): boolean {
  if (target === control) return false;
  // Safari gives a tap that just misses a button to that button, which is as it should be.
  return !!control || !!controlOf(document.elementFromPoint(down.clientX, down.clientY));
}

function controlOf(target: EventTarget | null): Element | null {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  return control instanceof HTMLLabelElement ? control.control : control;
}

function on(type: string): Observable<PointerEvent> {
  return fromEvent<PointerEvent>(window, type, { capture: true });
}
