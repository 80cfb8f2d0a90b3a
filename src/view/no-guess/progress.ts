import { clicksOn, element } from '../dom.ts';
import './progress.css';

/** Lies over the board while a no-guess board is slow to come. */
export class ProgressView {
  readonly #bar = element('progress');
  readonly #cancel = element('button', {}, 'Cancel');
  readonly element = element(
    'div',
    { class: 'cover generating' },
    element('div', {}, element('label', {}, 'Making a no-guess board', this.#bar), this.#cancel),
  );

  readonly cancel$ = clicksOn(this.#cancel);

  advance(share: number): void {
    this.#bar.value = share;
  }
}
