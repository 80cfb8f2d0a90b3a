import { fromEvent, map, merge, type Observable, type Subscription } from 'rxjs';
import type { LaneEntry } from '../../model/inspector/lanes.ts';
import { clicksOn, element } from '../dom.ts';
import { setText } from '../shared/elements.ts';

/** Shows and hides lanes. `move$` stays, since it is what the others are read by. */
export class LaneSwitchesView {
  readonly #summary = element('summary');
  readonly #all = element('button', {}, 'Show all');
  readonly #list = element('div', { class: 'row', role: 'group', 'aria-label': 'Lanes to show' });
  readonly #boxes = new Map<string, HTMLInputElement>();

  readonly element = element('details', { class: 'lane-switches' }, this.#summary, this.#list);
  /** The keys of the lanes to hide. */
  readonly hidden$: Observable<string[]> = merge(
    fromEvent(this.#list, 'change').pipe(
      map(() => [...this.#boxes].filter(([, box]) => !box.checked)),
    ),
    clicksOn(this.#all).pipe(map(() => [])),
  ).pipe(map((boxes) => boxes.map(([key]) => key)));

  bind(
    state$: Observable<{ lanes: readonly LaneEntry[]; hidden: ReadonlySet<string> }>,
  ): Subscription {
    return state$.subscribe(({ lanes, hidden }) => {
      if (!this.#list.firstChild) this.#list.append(this.#all);
      for (const { key, name } of lanes) {
        let box = this.#boxes.get(key);
        if (!box) {
          box = element('input', { type: 'checkbox', disabled: key === 'move' });
          this.#boxes.set(key, box);
          this.#all.before(element('label', {}, box, element('code', {}, name)));
        }
        box.checked = !hidden.has(key);
      }
      const count = lanes.filter(({ key }) => hidden.has(key)).length;
      setText(this.#summary, count > 0 ? `Choose lanes (${count} hidden)` : 'Choose lanes');
    });
  }
}
