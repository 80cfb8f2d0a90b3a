import { filter, fromEvent, map, merge, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../../model/binding.ts';
import type { Described, MirrorEvent } from '../../../model/marbles/mirror.ts';
import { element } from '../../dom.ts';
import { switchInput } from '../elements.ts';
import look from './game.css?raw';

// Nothing here can run code, lead anywhere or fetch anything. Any other element becomes a span.
const TAGS = /^(div|p|button|section|table|tbody|tr|td|ul|ol|li|b|i|em|strong|br)$/;
const BLOCKS = /^(h\d|header|footer|main|nav|article)$/;
const UNSEEN = /^(script|style|template)$/;
const PROPERTIES =
  /^(display|gap|(grid|flex|font|border|margin|padding|align|justify|text)(-[a-z-]+)?|(min-|max-)?(width|height)|color|background(-color)?)$/;
const VALUE = /^([\w\s#%.,/)-]|\b(repeat|minmax|calc|rgba?|hsla?)\()+$/;
/** A grid of a million columns would keep the page busy. */
const HUGE = /(?<![#\w.])(\d{4}|[\d.]+e\d)/i;

interface Copy {
  readonly element: HTMLElement;
  readonly text: Text;
  readonly tail: Text;
}

/** A harmless copy of the sandbox's DOM, which tells of the clicks on it. */
export class MirrorView {
  readonly element = element('div', { class: 'mirror', role: 'group', 'aria-label': 'Your page' });
  /** An iPhone has no right click. */
  readonly rightClicks = switchInput();
  readonly event$: Observable<MirrorEvent>;

  readonly #root = this.element.attachShadow({ mode: 'open' });
  readonly #columns: number;
  #copies: readonly Copy[] = [];
  #shape = '';
  /** The cells are one tab stop, which is this one. */
  #current = 0;

  constructor(columns: number) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(look);
    this.#root.adoptedStyleSheets = [sheet];
    this.#columns = columns;
    this.element.style.setProperty('--columns', String(columns));
    const rightClick$ = merge(
      fromEvent(this.#root, 'contextmenu'),
      fromEvent<KeyboardEvent>(this.#root, 'keydown').pipe(
        filter(
          ({ key, ctrlKey, metaKey, altKey }) =>
            /^f$/i.test(key) && !ctrlKey && !metaKey && !altKey,
        ),
      ),
    );
    this.event$ = merge(
      fromEvent(this.#root, 'click').pipe(
        map((event) => this.#eventOf(event, this.rightClicks.checked)),
      ),
      rightClick$.pipe(map((event) => this.#eventOf(event, true))),
    );
  }

  bind(elements$: Observable<readonly Described[]>): Subscription {
    return bindAll(
      elements$.subscribe((elements) => this.#draw(elements)),
      fromEvent<KeyboardEvent>(this.#root, 'keydown').subscribe((event) => {
        const steps = {
          ArrowLeft: -1,
          ArrowRight: 1,
          ArrowUp: -this.#columns,
          ArrowDown: this.#columns,
        };
        if (!(event.key in steps)) return;
        event.preventDefault();
        this.#cells[this.#current + steps[event.key as keyof typeof steps]]?.focus();
      }),
      fromEvent(this.#root, 'focusin').subscribe(({ target }) => {
        const index = this.#cells.indexOf(target as HTMLElement);
        if (index >= 0) this.#current = index;
        this.#markCells();
      }),
    );
  }

  get #cells(): HTMLElement[] {
    return Array.from(this.#root.querySelectorAll('button[data-state]'));
  }

  #eventOf(event: Event, isRight: boolean): MirrorEvent {
    event.preventDefault();
    const target = this.#copies.findIndex(({ element }) => element === event.target);
    return { type: isRight ? 'contextmenu' : 'click', target };
  }

  /** The copies are kept while the tree keeps its shape, and so the focus is too. */
  #draw(elements: readonly Described[]): void {
    const hadFocus = this.#root.activeElement !== null;
    const shape = elements.map(({ tag, parent }) => `${tag} ${parent}`).join();
    if (shape !== this.#shape) {
      this.#shape = shape;
      this.#copies = copiesOf(elements);
      this.#root.replaceChildren(this.#copies[0]?.element ?? '');
    }
    elements.forEach((described, index) => paint(this.#copies[index]!, described));
    this.#markCells();
    if (hadFocus && !this.#root.activeElement) this.#cells[this.#current]?.focus();
  }

  #markCells(): void {
    const cells = this.#cells;
    cells.forEach((cell, index) => {
      const place = `row ${Math.floor(index / this.#columns) + 1}, column ${(index % this.#columns) + 1}`;
      cell.tabIndex = index === Math.min(this.#current, cells.length - 1) ? 0 : -1;
      cell.setAttribute('aria-label', `${cell.textContent || cell.dataset.state}, ${place}`);
    });
  }
}

function copiesOf(elements: readonly Described[]): Copy[] {
  const copies: Copy[] = [];
  for (const { tag, parent } of elements) {
    const made = document.createElement(TAGS.test(tag) ? tag : BLOCKS.test(tag) ? 'div' : 'span');
    const [text, tail] = [document.createTextNode(''), document.createTextNode('')];
    made.append(text);
    copies[parent]?.element.append(made, tail);
    copies.push({ element: made, text, tail });
  }
  return copies;
}

function paint({ element, text, tail }: Copy, described: Described): void {
  const { tag, state, status, style, isHidden, isDisabled } = described;
  text.data = described.text;
  tail.data = described.tail;
  element.hidden = isHidden || UNSEEN.test(tag);
  const attributes = {
    'data-state': state,
    'data-status': status,
    // Not `disabled`, which would drop the focus.
    'aria-disabled': isDisabled ? 'true' : null,
    'aria-label': tag === 'button' && !described.text ? 'button' : null,
  };
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  element.removeAttribute('style');
  for (const rule of style.split(';')) {
    const [name = '', value = ''] = rule.split(':').map((part) => part.trim());
    if (PROPERTIES.test(name) && VALUE.test(value) && !HUGE.test(value))
      element.style.setProperty(name, value);
  }
}
