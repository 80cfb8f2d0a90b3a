import { filter, map, withLatestFrom, type Observable } from 'rxjs';
import type { Sheet, StepAction } from '../../../model/trace/stepping.ts';
import { causesOf, sourceOf, type TraceEvent } from '../../../model/trace/trace.ts';
import { clicksOn, element } from '../../dom.ts';
import { setText } from '../elements.ts';
import { eventInWords, placeInWords, type Remark } from './wording.ts';

/** A chain through many timers is cut in the middle. */
const MOST_CAUSES = 60;

/** The chain of events that led to the one at the cursor. Each can be gone to. */
export class CausesView {
  readonly #summary = element('summary');
  readonly #list = element('ol');
  readonly element = element('details', { class: 'causes' }, this.#summary, this.#list);

  /** Draws while it is subscribed to, and emits the causes that are clicked. */
  picksIn(sheet$: Observable<Sheet & { remark?: Remark }>): Observable<StepAction> {
    return clicksOn(this.#list).pipe(
      map(({ target }) =>
        [...this.#list.children].findIndex((item) => item.contains(target as Node)),
      ),
      withLatestFrom(
        sheet$.pipe(map((sheet) => this.#draw(sheet))),
        (index, chain) => chain[index],
      ),
      filter((event) => event !== undefined),
      map(({ id }) => ({ kind: 'pick', id })),
    );
  }

  #draw({ trace, event, remark }: Sheet & { remark?: Remark }): TraceEvent[] {
    const placeOf = ({ lane }: TraceEvent): (typeof trace.lanes)[number]['place'] =>
      trace.lanes[lane]!.place;
    // A subject's `next` and its delivery are one link to a reader.
    const chain = (event ? causesOf(trace, event) : []).filter(
      (link, index, all) =>
        !(
          all[index - 1]?.subscription === 0 &&
          sourceOf(placeOf(link)) === sourceOf(placeOf(all[index - 1]!))
        ),
    );
    const [origin] = chain;
    this.element.hidden = !origin;
    if (origin)
      setText(this.#summary, `Causes, back to ${eventInWords(trace, origin).slice(0, 60)}`);
    chain.splice(MOST_CAUSES / 2, chain.length - MOST_CAUSES);

    // The buttons are kept, and with them the focus.
    while (this.#list.children.length > chain.length) this.#list.lastChild?.remove();
    chain.forEach((link, index) => {
      const item =
        this.#list.children[index] ??
        this.#list.appendChild(
          element('li', {}, element('button', {}, element('code'), element('small'))),
        );
      const [words, where] = item.firstElementChild!.children as unknown as HTMLElement[];
      setText(words!, eventInWords(trace, link) + (remark?.(link) ?? ''));
      words!.title = link.value;
      setText(where!, placeInWords(placeOf(link)));
    });
    return chain;
  }
}
