import { fromEvent, map, startWith, type Observable, type Subscription } from 'rxjs';
import { clicksOn, element } from '../dom.ts';
import { addToSlot } from '../shared/slots.ts';
import './auto-player.css';

/** The time from one move to the next, in milliseconds. */
const SPEEDS = { Slow: 1200, Steady: 300, Fast: 60, 'Flat out': 0 };

/** The auto-player's controls, under the board. The chosen speed lasts from one run to the next. */
export class AutoPlayerView {
  readonly #speed = element(
    'select',
    {},
    ...Object.entries(SPEEDS).map(([name, value]) =>
      element('option', { value, selected: value === SPEEDS.Steady }, name),
    ),
  );
  readonly #stop = element('button', { class: 'primary' }, 'Stop');
  readonly #card = element(
    'div',
    { class: 'card auto-player', role: 'group', 'aria-label': 'Auto-player' },
    element('label', {}, 'Speed', this.#speed),
    this.#stop,
  );

  readonly stop$ = clicksOn(this.#stop);
  readonly waitMs$: Observable<number> = fromEvent(this.#speed, 'change').pipe(
    startWith(null),
    map(() => Number(this.#speed.value)),
  );

  bind(): Subscription {
    const shown = addToSlot('notes', this.#card, 'first');
    this.#stop.focus();
    return shown;
  }
}
