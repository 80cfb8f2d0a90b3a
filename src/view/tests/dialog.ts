import { clicksOn, element } from '../dom.ts';
import { Dialog } from '../shared/dialog.ts';
import '../shared/marbles/dialog.css';
import './tests.css';

/** The dialog "Marble tests", which shows the list or one test. */
export class TestsDialog {
  readonly dialog = new Dialog('Marble tests');
  readonly #back = element('button', {}, 'All tests');
  readonly back$ = clicksOn(this.#back);

  constructor() {
    this.dialog.element.classList.add('marbles');
    this.dialog.heading.after(element('div', { class: 'page-chooser start' }, this.#back));
  }

  show(page: HTMLElement, { isList = false } = {}): void {
    this.#back.hidden = isList;
    this.dialog.body.replaceChildren(page);
    this.dialog.body.scrollTop = 0;
    this.dialog.say('');
    page.querySelector<HTMLElement>('h3[tabindex]')?.focus();
  }

  /** Says why a test cannot be shown. */
  showProblem(text: string): void {
    this.show(element('p', { class: 'problem', role: 'alert' }, text));
  }
}
