import { map, merge, shareReplay, startWith, tap, type Observable, type Subscription } from 'rxjs';
import { clicksOn, element } from '../dom.ts';
import { shortcutsOn } from './shortcuts.ts';

/** A row of tabs. It is one tab stop, and the arrow keys move within it. */
export class Tabs<Name extends string> {
  readonly element: HTMLElement;
  /** The selected tab: now, and each time that one is chosen. */
  readonly selected$: Observable<Name>;
  readonly #buttons: ReadonlyMap<Name, HTMLElement>;

  constructor(label: string, names: readonly Name[], first = names[0]!) {
    this.#buttons = new Map(names.map((name) => [name, element('button', { role: 'tab' }, name)]));
    const attributes = { class: 'segments', role: 'tablist', 'aria-label': label };
    this.element = element('div', attributes, ...this.#buttons.values());

    const choicesOn = (button: HTMLElement, index: number): Observable<number> =>
      merge(
        clicksOn(button).pipe(map(() => index)),
        shortcutsOn(button, { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }),
      );
    this.selected$ = merge(...[...this.#buttons.values()].map(choicesOn)).pipe(
      map((index) => names.at(index % names.length)!),
      tap((name) => this.focus(name)),
      startWith(first),
      shareReplay({ bufferSize: 1, refCount: true }),
    );
  }

  /** Marks the selected tab, and shows its page alone. Tabs may share one page. */
  bind(pageOf: (name: Name) => HTMLElement): Subscription {
    return this.selected$.subscribe((selected) => {
      for (const [name, button] of this.#buttons) {
        button.setAttribute('aria-selected', String(name === selected));
        button.tabIndex = name === selected ? 0 : -1;
        pageOf(name).hidden = pageOf(name) !== pageOf(selected);
      }
      pageOf(selected).setAttribute('role', 'tabpanel');
      pageOf(selected).setAttribute('aria-label', selected);
    });
  }

  focus(name: Name): void {
    this.#buttons.get(name)?.focus();
  }
}
