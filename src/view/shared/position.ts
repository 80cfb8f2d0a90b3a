import { merge } from 'rxjs';
import { clicksOn, element } from '../dom.ts';
import { row } from './elements.ts';
import { spareEscapes } from './shortcuts.ts';

/** The card under a position that is open for analysis. */
export class PositionView {
  readonly #close = element('button', {}, 'Close position');
  readonly element: HTMLElement;
  readonly close$ = merge(clicksOn(this.#close), spareEscapes());

  constructor(name: string) {
    this.element = element(
      'div',
      { class: 'card', role: 'group', 'aria-label': 'Position' },
      row(element('span', {}, 'Analysing ', element('bdi', {}, name)), this.#close),
    );
  }
}
