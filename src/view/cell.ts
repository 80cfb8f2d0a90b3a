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
  #face: Face = 'covered';
  #isHidden = false;

  /** Follows a face for as long as the subscription lasts. */
  bind(face$: Observable<Face>): Subscription {
    return face$.subscribe((face) => {
      this.#face = face;
      this.#paint();
    });
  }

  /** A hidden cell looks covered, and tells a screen reader no more. */
  setHidden(isHidden: boolean): void {
    if (isHidden === this.#isHidden) return;
    this.#isHidden = isHidden;
    this.#paint();
  }

  #paint(): void {
    const face = this.#face;
    const visible = this.#isHidden ? 'covered' : face;
    this.element.setAttribute('data-state', stateOf(face));
    this.element.setAttribute('data-face', String(visible));
    this.element.setAttribute('aria-label', this.#isHidden ? 'paused' : nameOfFace(face));
    this.element.textContent = typeof visible === 'number' && visible > 0 ? String(visible) : '';
  }
}

function stateOf(face: Face): string {
  if (typeof face === 'number') return 'open';
  return face === 'wrong-flag' || face === 'wrong-question' ? 'mark-wrong' : face;
}
