import type { Subscription } from 'rxjs';
import type { Exercise } from '../../model/course/exercise.ts';
import { clicksOn, element } from '../dom.ts';
import { codeBlock } from '../shared/marbles/code.ts';
import { disclosure, paragraph, withCode } from './prose.ts';
import type { Words } from './writing.ts';

/** An exercise's text, and the help that is given on request: hints one by one, and the solution. */
export class ExerciseView implements Words {
  readonly intro: HTMLElement;
  readonly help: HTMLElement;

  readonly #hints: readonly string[];
  readonly #shown = element('ol', { class: 'hints', 'aria-live': 'polite' });
  readonly #more = element('button');

  constructor({ title, text, terms, hints, seam }: Exercise, solution: string) {
    this.#hints = hints;
    const entries = Object.entries(terms).map(([code, meaning]) =>
      element(
        'div',
        {},
        element('dt', {}, element('code', {}, code)),
        element('dd', {}, ...withCode(meaning)),
      ),
    );
    this.intro = element(
      'div',
      { class: 'columns' },
      element(
        'div',
        { class: 'stack words' },
        element('h3', { tabindex: -1 }, title),
        ...text.map(paragraph),
      ),
      element('dl', { class: 'terms words' }, ...entries),
    );
    this.help = element(
      'div',
      { class: 'stack words help' },
      this.#shown,
      element('div', {}, this.#more),
      disclosure(
        'Show the solution',
        paragraph(`This is the project’s own code, from \`${seam.file}\`. Yours may differ.`),
        codeBlock('Solution', solution),
      ),
    );
    this.#label();
  }

  bind(): Subscription {
    return clicksOn(this.#more).subscribe(() => {
      const hint = this.#hints[this.#shown.children.length];
      if (hint) this.#shown.append(element('li', {}, ...withCode(hint)));
      this.#label();
    });
  }

  #label(): void {
    const [shown, all] = [this.#shown.children.length, this.#hints.length];
    this.#more.textContent = shown < all ? `Show hint ${shown + 1} of ${all}` : 'No more hints';
    // Not `disabled`, which would drop the focus.
    this.#more.setAttribute('aria-disabled', String(shown === all));
  }
}
