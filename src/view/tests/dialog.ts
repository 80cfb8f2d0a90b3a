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
    this.dialog.element
      .querySelector('h2')
      ?.after(element('div', { class: 'page-chooser start' }, this.#back));
  }

  showList(list: HTMLElement): void {
    this.#show(list);
    this.#back.hidden = true;
  }

  showTest(test: HTMLElement): void {
    this.#show(test);
    test.querySelector('h3')?.focus();
  }

  /** Says why a test cannot be shown. */
  showProblem(text: string): void {
    this.#show(element('p', { class: 'problem', role: 'alert' }, text));
  }

  #show(content: HTMLElement): void {
    this.#back.hidden = false;
    this.dialog.body.replaceChildren(content);
    this.dialog.body.scrollTop = 0;
    this.dialog.say('');
  }
}
