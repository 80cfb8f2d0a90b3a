import type { Observable, Subscription } from 'rxjs';
import type { Face } from '../model/cell.ts';
import { element } from './dom.ts';

const NAMES: Record<Exclude<Face, number>, string> = {
  covered: 'covered',
  flag: 'flag',
  question: 'question mark',
  'mine-found': 'mine, found',
  'mine-missed': 'mine, missed',
  'mine-hit': 'mine, hit',
  'wrong-flag': 'wrong flag',
  'wrong-question': 'wrong question mark',
};

/** What a screen reader calls a face. */
export function nameOfFace(face: Face): string {
  if (typeof face !== 'number') return NAMES[face];
  return face === 0 ? 'empty' : String(face);
}

/** One cell on the page. It only sets attributes and text: the look is all in cell.css. */
export class CellView {
  readonly element = element('div', { class: 'cell', role: 'gridcell', tabindex: -1 });
  #face: Face | null = null;
  #isHidden = false;

  /** Follows a face for as long as the subscription lasts. */
  bind(face$: Observable<Face>): Subscription {
    return face$.subscribe(this);
  }

  /** Having a `next` makes the view an observer. */
  next(face: Face): void {
    this.#paint(face, this.#isHidden);
  }

  /** A hidden cell looks covered, and tells a screen reader no more. */
  setHidden(isHidden: boolean): void {
    this.#paint(this.#face ?? 'covered', isHidden);
  }

  #paint(face: Face, isHidden: boolean): void {
    // A new game finds most cells covered already.
    if (face === this.#face && isHidden === this.#isHidden) return;
    this.#face = face;
    this.#isHidden = isHidden;
    const visible = isHidden ? 'covered' : face;
    this.element.setAttribute('data-state', stateOf(face));
    this.element.setAttribute('data-face', String(visible));
    this.element.setAttribute('aria-label', isHidden ? 'paused' : nameOfFace(face));
    this.element.textContent = typeof visible === 'number' && visible > 0 ? String(visible) : '';
  }
}

function stateOf(face: Face): string {
  if (typeof face === 'number') return 'open';
  return face === 'wrong-flag' || face === 'wrong-question' ? 'mark-wrong' : face;
}
