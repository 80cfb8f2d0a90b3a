import { element } from '../../dom.ts';
import { setText } from '../elements.ts';
import type { Tone } from './tones.ts';
import './marble.css';

export interface Marble {
  /** A marble keeps its element for as long as it keeps its key, and so its focus and its click. */
  readonly key: number;
  readonly column: number;
  /** Marbles that share a column are stacked, the first on top. */
  readonly row?: number;
  readonly label: string;
  readonly title: string;
  readonly tone: Tone;
  /** Words for the style sheet: current, future, related, many, wrong, start, stop, end, cut. */
  readonly looks: readonly (string | false)[];
}

export interface Lane {
  readonly key: string;
  readonly name: string;
  /** Small print before the name. */
  readonly note: string;
  /** Small print at the far end. */
  readonly value?: string;
  readonly kind?: 'input' | 'expected' | 'actual';
  readonly startsGroup: boolean;
  readonly marbles: readonly Marble[];
  /** For a lane of a trace: how far it is indented, and whether it is open, if it can be opened. */
  readonly depth?: number;
  readonly isOpen?: boolean;
  readonly operator?: string;
  /** Its place, as `src/model/status.ts:12`. */
  readonly source?: string;
}

/** Only the holder moves when the columns shift, so the marble in it is not styled again. */
interface Drawn {
  readonly holder: HTMLElement;
  readonly ball: HTMLElement;
}

/** One row of a diagram. The marbles of an input are controls; all others are only a picture. */
export class LaneView {
  readonly element: HTMLElement;
  readonly track = element('div', { class: 'track' });

  readonly #note = element('small');
  readonly #value = element('div', { class: 'value' });
  readonly #toggle: HTMLElement;
  readonly #bars = element('div');
  readonly #marbles = new Map<number, Drawn>();
  readonly #heading: string;

  constructor(lane: Lane) {
    const { key, name, kind, depth, operator, source } = lane;
    this.#heading = headingOf(lane);
    const code = element('code', { title: source ? `${name}, ${source}` : name }, name);
    this.#toggle = element('button', { 'aria-label': `Inside ${name}`, 'data-opens': key });
    const label = element('div', { class: 'label' }, this.#note, code);
    const attributes = {
      class: 'lane',
      'data-lane': key,
      'data-kind': kind,
      'data-depth': depth,
      'data-operator': operator,
      'data-source': source,
      ...(kind === 'input' && { role: 'group', 'aria-label': name }),
    };
    this.element = element('div', attributes, label, this.track, this.#value);
    this.element.style.setProperty('--depth', String(Math.min(depth ?? 0, 6)));
    if (kind !== 'input') {
      for (const part of [this.#note, code, this.track, this.#value]) part.ariaHidden = 'true';
    }
    this.track.append(this.#bars);
  }

  /** A key such as `output 1` may be another stream's in the next test. */
  isFor(lane: Lane): boolean {
    return headingOf(lane) === this.#heading;
  }

  /** Only the marbles from one column to another get elements, so a long game costs no more. */
  show(lane: Lane, from: number, to: number): void {
    this.element.toggleAttribute('data-starts', lane.startsGroup);
    if (lane.isOpen === undefined) this.#toggle.remove();
    else if (!this.#toggle.parentNode) this.#note.before(this.#toggle);
    if (this.#toggle.getAttribute('aria-expanded') !== String(lane.isOpen)) {
      this.#toggle.setAttribute('aria-expanded', String(lane.isOpen));
    }
    setText(this.#note, lane.note);
    setText(this.#value, lane.value ?? '');
    this.#showBars(lane.marbles, from, to);

    const rows = String(lane.marbles.reduce((most, { row = 0 }) => Math.max(most, row), 0) || '');
    if (this.element.style.getPropertyValue('--stacked') !== rows) {
      this.element.style.setProperty('--stacked', rows);
    }

    const isInput = lane.kind === 'input';
    const shown = lane.marbles.filter(({ column }) => isInput || (column >= from && column <= to));
    const gone = new Set(this.#marbles.keys());
    let before: Element = this.#bars;
    for (const marble of shown) {
      gone.delete(marble.key);
      let drawn = this.#marbles.get(marble.key);
      if (!drawn) {
        const access = isInput ? { role: 'button', tabindex: 0 } : {};
        const ball = element('span', { class: 'marble', 'data-marble': marble.key, ...access });
        drawn = { ball, holder: element('div', { class: 'holder' }, ball) };
        this.#marbles.set(marble.key, drawn);
        before.after(drawn.holder);
      }
      paint(drawn, marble, isInput);
      before = drawn.holder;
    }
    for (const key of gone) {
      this.#marbles.get(key)?.holder.remove();
      this.#marbles.delete(key);
    }
  }

  marble(key: number): HTMLElement | undefined {
    return this.#marbles.get(key)?.ball;
  }

  /** A bar runs for as long as there have been more starts than stops. */
  #showBars(marbles: readonly Marble[], from: number, to: number): void {
    const isEnd = ({ looks }: Marble): boolean => looks.includes('start') || looks.includes('stop');
    const ends = marbles[0] && isEnd(marbles[0]) ? marbles.filter(isEnd) : [];
    let open = 0;
    const bars = ends.flatMap(({ column, looks }, index) => {
      const end = ends[index + 1]?.column;
      open = Math.max(0, open + (looks.includes('start') ? 1 : -1));
      if (open === 0 || column > to || (end ?? Infinity) < from) return [];
      const bar = element('span', { class: looks.includes('future') ? 'bar future' : 'bar' });
      bar.style.setProperty('--at', String(column));
      if (end === undefined) bar.classList.add('running');
      else bar.style.setProperty('--until', String(end));
      return [bar];
    });
    if (bars.length > 0 || this.#bars.firstChild) this.#bars.replaceChildren(...bars);
  }
}

/** All that is drawn only once. */
function headingOf({ key, name, kind, depth, operator, source }: Lane): string {
  return [key, name, kind, depth, operator, source].join('\n');
}

function paint({ holder, ball }: Drawn, marble: Marble, isControl: boolean): void {
  const className = ['marble', marble.tone, ...marble.looks].filter(Boolean).join(' ');
  if (ball.className !== className) ball.className = className;
  if (ball.title !== marble.title) ball.title = marble.title;
  if (isControl) ball.setAttribute('aria-label', marble.title);
  setText(ball, marble.label);
  const left = `calc(${marble.column} * var(--column))`;
  if (holder.style.left !== left) holder.style.left = left;
  const top = marble.row ? `calc(${marble.row} * var(--size))` : '';
  if (holder.style.top !== top) holder.style.top = top;
}
