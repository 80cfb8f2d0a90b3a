import { clicksOn, element } from '../dom.ts';
import './progress.css';

/** Lies over the board while a no-guess board is slow to come. */
export class ProgressView {
  readonly #bar = element('progress');
  readonly #cancel = element('button', {}, 'Cancel');
  readonly #cover = element(
    'div',
    { class: 'cover dealing' },
    element('div', {}, element('label', {}, 'Making a no-guess board', this.#bar), this.#cancel),
  );

  readonly cancel$ = clicksOn(this.#cancel);

  /** The focus stays where it is: on Cancel, a second Enter meant for a cell would press it. */
  show(frame: HTMLElement): void {
    frame.append(this.#cover);
  }

  advance(share: number): void {
    this.#bar.value = share;
  }

  hide(): void {
    this.#cover.remove();
  }
}
