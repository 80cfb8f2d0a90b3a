import { BehaviorSubject, map, merge, type Observable, type Subscription } from 'rxjs';
import { clicksOn, element } from '../dom.ts';
import { shortcutsOn } from '../shared/shortcuts.ts';

export type Tab = 'Lanes' | 'Map';

/** The panel's two pages. */
export class TabsView {
  readonly element = element('div', { class: 'pages', role: 'tablist', 'aria-label': 'Show as' });
  readonly #tab = new BehaviorSubject<Tab>('Lanes');
  readonly tab$: Observable<Tab> = this.#tab.asObservable();
  readonly #tabs: readonly { name: Tab; button: HTMLElement; page: HTMLElement }[];

  constructor(pages: Readonly<Record<Tab, HTMLElement>>) {
    this.#tabs = (['Lanes', 'Map'] as const).map((name) => {
      Object.assign(pages[name], { role: 'tabpanel', ariaLabel: name });
      return { name, page: pages[name], button: element('button', { role: 'tab' }, name) };
    });
    this.element.append(...this.#tabs.map(({ button }) => button));
    this.#select('Lanes');
  }

  get tab(): Tab {
    return this.#tab.value;
  }

  bind(): Subscription {
    return merge(
      ...this.#tabs.map(({ name, button }) => clicksOn(button).pipe(map(() => name))),
      shortcutsOn<Tab>(this.element, { ArrowLeft: 'Lanes', ArrowRight: 'Map' }),
    ).subscribe((tab) => this.#select(tab)?.focus());
  }

  #select(tab: Tab): HTMLElement | undefined {
    for (const { name, button, page } of this.#tabs) {
      button.setAttribute('aria-selected', String(name === tab));
      button.tabIndex = name === tab ? 0 : -1;
      page.hidden = name !== tab;
    }
    this.#tab.next(tab);
    return this.#tabs.find(({ name }) => name === tab)?.button;
  }
}
