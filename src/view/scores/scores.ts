import { filter, fromEvent, map, merge, share, tap, type Observable } from 'rxjs';
import { categoryOf, sameCategory, titleOf, type Category } from '../../model/records/category.ts';
import { MAIN_PRESETS, PRESETS } from '../../model/shared/presets.ts';
import type { Dialog } from '../shared/dialog.ts';
import { clicksOn, element } from '../dom.ts';
import './scores.css';

interface Tab {
  readonly label: string;
  readonly forAllBoards?: boolean;
}

/** The frame of "Scores": its tabs, its board chooser, and the place for a page. */
export class ScoresView<T extends Tab> {
  /** Each time that another tab or board is chosen. */
  readonly chosen$: Observable<unknown>;

  readonly #tabs: readonly T[];
  readonly #buttons: HTMLElement[];
  readonly #select = element('select');
  readonly #chooser = element('label', { class: 'row' }, 'Board', this.#select);
  readonly #panel = element('div', { role: 'tabpanel', id: 'scores-page', tabindex: -1 });
  #categories = MAIN_PRESETS.map((id) => categoryOf({ ...PRESETS[id], mode: 'classic' }));
  #index = 0;

  constructor(dialog: Dialog, tabs: readonly T[], category: Category, firstTab = 0) {
    this.#tabs = tabs;
    this.#buttons = tabs.map(({ label }) =>
      element('button', { role: 'tab', 'aria-controls': this.#panel.id }, label),
    );
    const attributes = { class: 'segments', role: 'tablist', 'aria-label': 'Pages' };
    const list = element('div', attributes, ...this.#buttons);
    dialog.element.classList.add('wide', 'scores');
    dialog.body.append(list, this.#chooser, this.#panel);
    this.offer([category], category);
    this.#open(firstTab);

    const click$ = this.#buttons.map((button, index) => clicksOn(button).pipe(map(() => index)));
    const tab$ = merge(...click$, this.#arrowsOn(list)).pipe(tap((index) => this.#open(index)));
    this.chosen$ = merge(tab$, fromEvent(this.#select, 'change')).pipe(share());
  }

  get tab(): T {
    return this.#tabs[this.#index]!;
  }

  get category(): Category {
    return this.#categories[this.#select.selectedIndex]!;
  }

  /** Adds boards to the chooser. */
  offer(categories: readonly Category[], chosen = this.category): void {
    const isNew = (category: Category): boolean =>
      !this.#categories.some((known) => sameCategory(known, category));
    this.#categories = [...this.#categories, ...categories.filter(isNew)];
    const options = this.#categories.map((category) =>
      element('option', { selected: sameCategory(category, chosen) }, titleOf(category)),
    );
    this.#select.replaceChildren(...options);
  }

  show(page: Node): void {
    // A page that was filled anew may have dropped the focus already.
    const { activeElement, body } = document;
    const hadFocus = this.#panel.contains(activeElement) || activeElement === body;
    this.#panel.replaceChildren(page);
    if (hadFocus) this.#panel.focus();
  }

  #open(index: number): void {
    this.#index = index;
    this.#buttons.forEach((button, other) => {
      button.ariaSelected = String(other === index);
      button.tabIndex = other === index ? 0 : -1;
    });
    this.#buttons[index]?.focus();
    this.#chooser.hidden = this.tab.forAllBoards === true;
    this.#panel.ariaLabel = this.tab.label;
    this.#panel.replaceChildren(element('p', { class: 'empty loading' }, 'Loading…'));
  }

  #arrowsOn(list: HTMLElement): Observable<number> {
    const count = this.#tabs.length;
    const targetOf = (key: string): number | undefined =>
      ({
        ArrowLeft: this.#index + count - 1,
        ArrowRight: this.#index + 1,
        Home: 0,
        End: count - 1,
      })[key];
    return fromEvent<KeyboardEvent>(list, 'keydown').pipe(
      filter(({ key, altKey }) => !altKey && targetOf(key) !== undefined),
      tap((event) => event.preventDefault()),
      map(({ key }) => targetOf(key)! % count),
    );
  }
}
