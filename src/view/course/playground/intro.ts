import { fromEvent, map, switchMap, tap, type Observable, type Subscription } from 'rxjs';
import type { PlaygroundPage } from '../../../model/course/playground/page.ts';
import { GAME_EXAMPLE } from '../../../model/course/playground/starters.ts';
import { clicksOn, element } from '../../dom.ts';
import { askFirst } from '../../shared/dialog.ts';
import { row } from '../../shared/elements.ts';
import { paragraph } from '../prose.ts';

const HOW =
  'Export an observable, and it is drawn in virtual time, operator by operator. Import from `rxjs`, from the model as `../src/model/…`, and `hot`, `cold` or a real `game` from `./inputs.ts`. Drag an input’s marbles, and the code follows.';
const REMOVE = {
  title: 'Delete this playground?',
  text: 'Its code and its earlier versions cannot be brought back.',
  action: 'Delete it',
};

/** How a playground works, and the ones that are kept. */
export class PlaygroundIntro {
  readonly element: HTMLElement;

  readonly #page: PlaygroundPage;
  readonly #name = element('input', {
    'aria-label': 'Name',
    placeholder: 'Name',
    maxlength: 60,
    required: true,
  });
  readonly #remove = element('button', { type: 'button' }, 'Delete');
  readonly #form = element(
    'form',
    { class: 'row' },
    this.#name,
    element('button', {}, 'Keep a copy'),
    this.#remove,
  );
  readonly #kept = row();

  readonly named$ = fromEvent(this.#form, 'submit').pipe(
    tap((event) => event.preventDefault()),
    map(() => this.#name.value),
  );
  readonly remove$ = clicksOn(this.#remove).pipe(switchMap(() => askFirst(REMOVE)));

  constructor(page: PlaygroundPage) {
    this.#page = page;
    const heading = element('h3', { tabindex: -1 }, page.title);
    const example = element(
      'a',
      { href: `#playground=${GAME_EXAMPLE}` },
      'how long do I pause before a flag?',
    );
    const how = paragraph(HOW);
    how.append(' Or ask a real game: ', example);
    const words = element('div', { class: 'stack words' }, heading, how);
    this.element = element(
      'div',
      { class: 'columns' },
      words,
      element('div', { class: 'stack' }, this.#form, this.#kept),
    );
  }

  /** Null while the page shows a link's work, beside which nothing of the reader's appears. */
  bind(kept$: Observable<readonly PlaygroundPage[] | null>): Subscription {
    return kept$.subscribe((kept) => {
      this.#form.hidden = !kept;
      this.#remove.hidden = !kept?.some(({ id }) => id === this.#page.id);
      const buttons = (kept ?? []).map(({ id, name }) => {
        const current = id === this.#page.id ? 'page' : undefined;
        return element(
          'button',
          { class: 'quiet', 'data-page': id, 'aria-current': current },
          name,
        );
      });
      this.#kept.replaceChildren(...buttons);
      if (buttons.length > 0) this.#kept.prepend(element('span', { class: 'muted' }, 'Kept:'));
    });
  }
}
