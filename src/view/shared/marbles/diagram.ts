import { fromEvent, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../../model/binding.ts';
import { element } from '../../dom.ts';
import { resizesOf } from '../page.ts';
import { LaneView, type Lane } from './lane.ts';
import './diagram.css';

export interface Picture {
  readonly lanes: readonly Lane[];
  readonly columns: number;
  readonly cursor: number | null;
  /** The column of the first fault, if there is one. */
  readonly fault?: number | null;
  /** A heading for each column. */
  readonly ruler?: readonly string[];
}

/** Where in a diagram something happened. */
interface Spot {
  readonly lane: string;
  /** Only a test's own lanes have one. */
  readonly kind?: string;
  readonly marble: number | null;
}

/** How many columns are drawn on either side of the visible ones. */
const MARGIN = 3;

/** Draws marble diagrams, for the inspector and the lessons alike. It scrolls sideways. */
export class DiagramView {
  readonly element: HTMLElement;

  readonly #ruler = element('div', { class: 'ruler', 'aria-hidden': 'true' });
  readonly #cursor = element('div', { class: 'band cursor' });
  readonly #fault = element('div', { class: 'band fault' });
  readonly #paper = element('div', { class: 'paper' }, this.#cursor, this.#fault, this.#ruler);
  readonly #lanes = new Map<string, LaneView>();
  #picture: Picture = { lanes: [], columns: 0, cursor: null };
  /** In columns: how far it is scrolled, and how many are visible. */
  #scrolled = 0;
  #room = 12;
  #columnWidth = 1;

  constructor(label: string) {
    const attributes = { class: 'diagram', role: 'group', 'aria-label': label, tabindex: 0 };
    this.element = element('div', attributes, this.#paper);
  }

  get hasFocus(): boolean {
    return this.element.contains(document.activeElement);
  }

  bind(picture$: Observable<Picture>): Subscription {
    return bindAll(
      picture$.subscribe((picture) => this.#draw(picture)),
      fromEvent(this.element, 'scroll').subscribe(() => {
        const scrolled = this.element.scrollLeft / this.#columnWidth;
        if (Math.abs(scrolled - this.#scrolled) < 0.5) return;
        this.#scrolled = scrolled;
        this.#drawLanes();
      }),
      // Measuring is done here, so that drawing never has to wait for a layout.
      resizesOf(this.element).subscribe(() => this.#measure()),
    );
  }

  #draw(picture: Picture): void {
    const hadFocus = this.hasFocus;
    const { cursor, columns, fault = null, ruler = [] } = picture;
    const hasMoved = cursor !== null && cursor !== this.#picture.cursor;
    const isFirst = this.#lanes.size === 0;
    this.#picture = picture;
    // Not a custom property: the marbles would inherit it, and all be styled again at each move.
    this.#paper.style.width = `calc(var(--label) + var(--value) + ${columns + 1} * var(--column))`;
    if (this.#ruler.firstChild || ruler.length > 0) {
      this.#ruler.replaceChildren(...ruler.map((heading) => element('span', {}, heading)));
    }
    placeBand(this.#cursor, cursor);
    placeBand(this.#fault, fault);
    if (hasMoved) this.#scrollToColumn(cursor);
    else this.#drawLanes();
    if (isFirst && ruler.length > 0) this.#measure();
    // The focus was on a marble that is gone.
    if (hadFocus && !this.hasFocus) this.element.focus();
  }

  spotOf({ target }: Event): Spot | null {
    const on = target instanceof HTMLElement ? target : null;
    const { lane, kind } = on?.closest('.track')?.parentElement?.dataset ?? {};
    const marble = on?.dataset.marble;
    if (lane === undefined) return null;
    return { lane, kind, marble: marble ? Number(marble) : null };
  }

  /** The column at this distance from the window's left edge. */
  columnAt(x: number): number {
    const [lane] = this.#lanes.values();
    const left = lane?.track.getBoundingClientRect().left ?? 0;
    return Math.floor((x - left) / this.#columnWidth);
  }

  focus(lane: string, marble: number): void {
    (this.#lanes.get(lane)?.marble(marble) ?? this.element).focus();
  }

  #measure(): void {
    const [lane] = this.#lanes.values();
    if (!lane || this.element.clientWidth === 0) return;
    const ends = lane.element.offsetWidth - lane.track.offsetWidth;
    this.#columnWidth = parseFloat(getComputedStyle(this.#paper).getPropertyValue('--column'));
    this.#room = (this.element.clientWidth - ends) / this.#columnWidth;
    this.#scrolled = this.element.scrollLeft / this.#columnWidth;
    if (this.#picture.cursor === null) this.#drawLanes();
    else this.#scrollToColumn(this.#picture.cursor);
  }

  #drawLanes(): void {
    for (const [key, view] of this.#lanes) {
      if (this.#picture.lanes.some((lane) => lane.key === key && view.isFor(lane))) continue;
      view.element.remove();
      this.#lanes.delete(key);
    }
    let before: Element = this.#ruler;
    for (const lane of this.#picture.lanes) {
      let view = this.#lanes.get(lane.key);
      if (!view) {
        view = new LaneView(lane);
        this.#lanes.set(lane.key, view);
        before.after(view.element);
      }
      view.show(lane, this.#scrolled - MARGIN, this.#scrolled + this.#room + MARGIN);
      before = view.element;
    }
  }

  /** Scrolls no further than it must, so that nothing shifts under a click on a marble. */
  #scrollToColumn(column: number): void {
    const [least, most] = [column + 1.5 - this.#room, column - 0.5];
    const last = this.#picture.columns + 1 - this.#room;
    this.#scrolled = Math.max(0, least, Math.min(most, last, this.#scrolled));
    this.#drawLanes();
    this.element.scrollLeft = this.#scrolled * this.#columnWidth;
  }
}

function placeBand(band: HTMLElement, column: number | null): void {
  band.hidden = column === null;
  band.style.setProperty('--at', String(column ?? 0));
}
