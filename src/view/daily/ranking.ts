import { filter, fromEvent, map, startWith, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { isDate } from '../../model/shared/dates.ts';
import { element } from '../dom.ts';
import type { Dialog } from '../shared/dialog.ts';
import './ranking.css';

/** The part of the calendar that shows the ranking of a chosen day. */
export class RankingSection {
  readonly #date = element('input', { type: 'date', 'aria-label': 'Day of the ranking' });
  /** A date that is half typed is no choice yet. */
  readonly date$: Observable<string>;

  constructor(first: string) {
    this.#date.value = first;
    this.date$ = fromEvent(this.#date, 'change').pipe(
      map(() => this.#date.value),
      filter(isDate),
      startWith(first),
    );
  }

  bind(dialog: Dialog, page$: Observable<Node>, today$: Observable<string>): Subscription {
    const page = element('div');
    const heading = element('div', { class: 'month' }, element('h3', {}, 'Ranking'), this.#date);
    const section = element('section', { class: 'day-ranking' }, heading, page);
    dialog.body.append(section);
    return bindAll(
      page$.subscribe((node) => page.replaceChildren(node)),
      today$.subscribe((today) => (this.#date.max = today)),
      () => section.remove(),
    );
  }
}
