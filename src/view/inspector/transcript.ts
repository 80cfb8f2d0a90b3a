import { combineLatest, fromEvent, startWith, type Observable, type Subscription } from 'rxjs';
import type { Bunch } from '../../model/inspector/columns.ts';
import type { InspectorState } from '../../model/inspector/inspection.ts';
import { element } from '../dom.ts';
import { setText } from '../shared/elements.ts';
import { bunchInWords } from './picture.ts';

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

  bind(state$: Observable<InspectorState & { bunches: readonly Bunch[] }>): Subscription {
    const toggle$ = fromEvent(this.element, 'toggle').pipe(startWith(null));
    return combineLatest([state$, toggle$]).subscribe(([{ game, steps, place, bunches }]) => {
      if (!this.element.open) return this.#list.replaceChildren();
      const current = bunches.findLastIndex(({ first }) => first.id <= (steps[place]?.id ?? 0));
      const start = Math.max(0, current - AROUND);
      const shown = bunches.slice(start, current + AROUND);

      this.#list.start = start + 1;
      while (this.#list.children.length > shown.length) this.#list.lastChild?.remove();
      shown.forEach((bunch, index) => {
        const item = this.#list.children[index] ?? this.#list.appendChild(element('li'));
        const cause = bunch.last.cause ? ` (move ${bunch.last.cause})` : '';
        setText(item as HTMLElement, bunchInWords(game.field, bunch) + cause);
        item.ariaCurrent = start + index === current ? 'step' : null;
      });
    });
  }
}
