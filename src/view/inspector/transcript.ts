import { combineLatest, fromEvent, startWith, type Observable, type Subscription } from 'rxjs';
import type { InspectorState } from '../../model/inspector/inspection.ts';
import { noteOf } from '../../model/inspector/recording.ts';
import { element } from '../dom.ts';
import { setText } from '../shared/elements.ts';
import { eventInWords, type Remark } from '../shared/trace/wording.ts';

const AROUND = 20;

/** The marbles around the cursor as a list, for screen readers and for whoever prefers words. */
export class TranscriptView {
  readonly #list = element('ol');
  readonly element = element(
    'details',
    { class: 'transcript' },
    element('summary', {}, 'Text view'),
    this.#list,
  );

  bind(state$: Observable<InspectorState & { remark: Remark }>): Subscription {
    const toggle$ = fromEvent(this.element, 'toggle').pipe(startWith(null));
    return combineLatest([state$, toggle$]).subscribe(([state]) => {
      if (!this.element.open) return this.#list.replaceChildren();
      const { trace, steps, rowsOfSteps, place, remark } = state;
      const start = Math.max(0, place - AROUND);
      const shown = steps.slice(start, place + AROUND);

      this.#list.start = start + 1;
      while (this.#list.children.length > shown.length) this.#list.lastChild?.remove();
      shown.forEach((step, index) => {
        const item = this.#list.children[index] ?? this.#list.appendChild(element('li'));
        const words = eventInWords(trace, step, rowsOfSteps[start + index]?.[0]?.name);
        setText(item as HTMLElement, `${words}${remark(step)} (move ${noteOf(step).moves})`);
        item.ariaCurrent = start + index === place ? 'step' : null;
      });
    });
  }
}
