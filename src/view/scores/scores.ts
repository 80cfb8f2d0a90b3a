import { filter, fromEvent, map, startWith, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { titleOf, type Category } from '../../model/records/category.ts';
import { clicksOn, element } from '../dom.ts';
import { Dialog } from '../shared/dialog.ts';
import { watchesIn } from '../shared/table.ts';
import { Tabs } from '../shared/tabs.ts';
import './scores.css';

interface Shown {
  /** What the chooser offers, in order. The list only grows. */
  readonly boards$: Observable<readonly Category[]>;
  readonly hasChooser$: Observable<boolean>;
  /** Null while the page is on its way. */
  readonly page$: Observable<Node | null>;
}

/** The frame of "Scores": its tabs, its board chooser, and the place for a page. */
export class ScoresView {
  readonly #select = element('select');
  readonly #chooser = element('label', { class: 'row' }, 'Board', this.#select);
  readonly #panel = element('div', { tabindex: -1 });
  readonly #firstBoard: number;

  readonly dialog: Dialog;
  readonly tabs: Tabs<string>;
  /** The chosen board's place in the chooser. */
  readonly board$: Observable<number>;
  readonly watch$ = watchesIn(this.#panel);
  /** The board whose games are to be erased. */
  readonly erase$ = clicksOn(this.#panel).pipe(
    map(({ target }) => (target as HTMLElement).dataset.erases),
    filter((board) => board !== undefined),
    map((board) => JSON.parse(board) as Category),
  );

  constructor(labels: readonly string[], firstTab: string, firstBoard: number) {
    this.#firstBoard = firstBoard;
    this.tabs = new Tabs('Pages', labels, firstTab);
    this.dialog = new Dialog('Scores', this.tabs.element, this.#chooser, this.#panel);
    this.dialog.element.classList.add('wide', 'scores');
    this.tabs.focus(firstTab);
    this.board$ = fromEvent(this.#select, 'change').pipe(
      map(() => this.#select.selectedIndex),
      startWith(firstBoard),
    );
  }

  bind({ boards$, hasChooser$, page$ }: Shown): Subscription {
    const [select, panel] = [this.#select, this.#panel];
    return bindAll(
      this.tabs.bind(() => panel),
      hasChooser$.subscribe((hasChooser) => (this.#chooser.hidden = !hasChooser)),
      boards$.subscribe((boards) => {
        const chosen = select.length > 0 ? select.selectedIndex : this.#firstBoard;
        select.replaceChildren(
          ...boards.map((board, at) =>
            element('option', { selected: at === chosen }, titleOf(board)),
          ),
        );
      }),
      page$.subscribe((page) => {
        // A page that was filled anew may have dropped the focus already.
        const { activeElement, body } = document;
        const hadFocus = panel.contains(activeElement) || activeElement === body;
        panel.replaceChildren(page ?? element('p', { class: 'empty loading' }, 'Loading…'));
        if (hadFocus) panel.focus();
      }),
    );
  }
}
