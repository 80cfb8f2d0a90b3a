import { merge } from 'rxjs';
import type { Field } from '../../model/minefield.ts';
import { describe } from '../../model/shared/presets.ts';
import { clicksOn, element } from '../dom.ts';
import { row } from './elements.ts';
import { spareEscapes } from './shortcuts.ts';

/** The card under a position that is open for analysis. */
export class PositionView {
  readonly #close = element('button', {}, 'Close position');
  readonly element: HTMLElement;
  readonly close$ = merge(clicksOn(this.#close), spareEscapes());

  constructor(name: string, field: Field) {
    const text = ` (${describe(field)}) cannot be played. Hint finds a safe cell, or the best guess.`;
    this.element = element(
      'div',
      { class: 'card', role: 'group', 'aria-label': 'Position' },
      row(element('span', {}, element('b', {}, element('bdi', {}, name)), text), this.#close),
    );
  }
}
