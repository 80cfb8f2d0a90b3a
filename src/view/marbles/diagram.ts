import { fromEvent } from 'rxjs';
import { element } from '../dom.ts';
import { LaneView, type Lane } from './lane.ts';
import './marbles.css';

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
export interface Spot {
  readonly lane: string;
  readonly marble: number | null;
}

/** How many columns are drawn on either side of the middle of what is in sight. */
const REACH = 40;

/** Draws marble diagrams, for the inspector and the lessons alike. It scrolls sideways. */
export class DiagramView {
  readonly element: HTMLElement;

  readonly #ruler = element('div', { class: 'ruler', 'aria-hidden': 'true' });
  readonly #cursor = element('div', { class: 'band cursor' });
  readonly #fault = element('div', { class: 'band fault' });
  readonly #sheet = element('div', { class: 'sheet' }, this.#cursor, this.#fault, this.#ruler);
  readonly #lanes = new Map<string, LaneView>();
  #picture: Picture = { lanes: [], columns: 0, cursor: null };
  #middle = 0;

  constructor(label: string) {
    const attributes = { class: 'diagram', role: 'group', 'aria-label': label, tabindex: 0 };
    this.element = element('div', attributes, this.#sheet);
    fromEvent(this.element, 'scroll').subscribe(() => {
      const { left, width } = this.element.getBoundingClientRect();
      const middle = this.columnAt(left + width / 2);
      if (Math.abs(middle - this.#middle) < REACH / 4) return;
      this.#middle = middle;
      this.#drawLanes();
    });
  }

  show(picture: Picture): void {
    const { cursor, columns, fault = null, ruler = [] } = picture;
    const hasMoved = cursor !== null && cursor !== this.#picture.cursor;
    this.#picture = picture;
    this.#sheet.style.setProperty('--length', String(columns));
    if (this.#ruler.firstChild || ruler.length > 0) {
      this.#ruler.replaceChildren(...ruler.map((heading) => element('span', {}, heading)));
    }
    placeBand(this.#cursor, cursor);
    placeBand(this.#fault, fault);
    if (hasMoved) this.#middle = cursor;
    this.#drawLanes();
    if (hasMoved) this.#scrollTo(cursor);
  }

  spotOf({ target }: Event): Spot | null {
    const on = target instanceof HTMLElement ? target : null;
    const lane = on?.closest('.track')?.parentElement?.dataset.lane;
    const marble = on?.dataset.marble;
    return lane === undefined ? null : { lane, marble: marble ? Number(marble) : null };
  }

  /** The column at this distance from the window's left edge. */
  columnAt(x: number): number {
    const [lane] = this.#lanes.values();
    const left = lane?.track.getBoundingClientRect().left ?? 0;
    return Math.floor((x - left) / this.#columnWidth());
  }

  focus(lane: string, marble: number): void {
    (this.#lanes.get(lane)?.marble(marble) ?? this.element).focus();
  }

  #columnWidth(): number {
    return parseFloat(getComputedStyle(this.#sheet).getPropertyValue('--column')) || 1;
  }

  #drawLanes(): void {
    let before: Element = this.#ruler;
    for (const lane of this.#picture.lanes) {
      let view = this.#lanes.get(lane.key);
      if (!view) {
        view = new LaneView(lane);
        this.#lanes.set(lane.key, view);
        before.after(view.element);
      }
      view.show(lane, this.#middle - REACH, this.#middle + REACH);
      before = view.element;
    }
  }

  /** Scrolls no further than it must, so that nothing shifts under a click on a marble. */
  #scrollTo(column: number): void {
    const [lane] = this.#lanes.values();
    if (!lane) return;
    const width = this.#columnWidth();
    const room = this.element.clientWidth - (lane.element.offsetWidth - lane.track.offsetWidth);
    const least = (column + 1.5) * width - room;
    const most = (column - 0.5) * width;
    this.element.scrollLeft = Math.max(least, Math.min(most, this.element.scrollLeft));
  }
}

function placeBand(band: HTMLElement, column: number | null): void {
  band.hidden = column === null;
  band.style.setProperty('--at', String(column ?? 0));
}
