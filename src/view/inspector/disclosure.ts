import { fromEvent, map } from 'rxjs';
import { clicksOn, element } from '../dom.ts';
import { row, setText, switchInput } from '../shared/elements.ts';

const COST = 'Either shows the mines, and so makes this game practice.';
export const TEST_FILE = 'my-game.test.ts';
export const TEST_PATH = `test/${TEST_FILE}`;
export const COMMAND = `npx vitest run ${TEST_PATH}`;

/** The two controls that give away what is hidden, with their cost beside them. */
export class DisclosureView {
  readonly #cost = element('small', { id: 'disclosure-cost', class: 'muted' });
  readonly #export = element('button', { 'aria-describedby': this.#cost.id }, 'Export as test');
  readonly #hidden = switchInput({ 'aria-describedby': this.#cost.id });
  readonly #text = element('textarea', {
    'aria-label': 'Marble test',
    readonly: true,
    rows: 16,
    wrap: 'off',
  });
  readonly #copy = element('button', {}, 'Copy');
  readonly #download = element('button', {}, 'Download');
  readonly #close = element('button', {}, 'Close test');
  readonly #test = element(
    'div',
    { class: 'stack', hidden: true },
    this.#text,
    element(
      'p',
      {},
      'Save it in the project as ',
      element('code', {}, TEST_PATH),
      ', and run ',
      element('code', {}, COMMAND),
      '.',
    ),
    row(this.#download, this.#copy, this.#close),
  );

  readonly element = element(
    'div',
    { class: 'stack disclosure' },
    row(this.#export, element('label', {}, this.#hidden, 'Show hidden values'), this.#cost),
    this.#test,
  );
  readonly export$ = clicksOn(this.#export);
  readonly download$ = clicksOn(this.#download).pipe(map(() => this.#text.value));
  readonly close$ = clicksOn(this.#close);
  readonly copy$ = clicksOn(this.#copy);
  readonly showsHidden$ = fromEvent(this.#hidden, 'change').pipe(map(() => this.#hidden.checked));

  show(showsHidden: boolean, isAtStake: boolean): void {
    this.#hidden.checked = showsHidden;
    setText(this.#cost, isAtStake ? COST : '');
  }

  showTest(test: string): void {
    this.#text.value = test;
    this.#text.setSelectionRange(0, 0);
    this.#test.hidden = false;
    this.#text.focus({ preventScroll: true });
    this.#test.scrollIntoView({ block: 'nearest' });
  }

  /** Selects the whole test, so that it can be copied by hand where the clipboard is barred. */
  select(): string {
    this.#text.select();
    return this.#text.value;
  }

  clear(): void {
    if (this.#test.hidden) return;
    if (this.#test.contains(document.activeElement)) this.#export.focus();
    this.#text.value = '';
    this.#test.hidden = true;
  }
}
