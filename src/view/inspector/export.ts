import { clicksOn, element } from '../dom.ts';

/** The button "Export as test", and the test once there is one. */
export class ExportView {
  readonly button = element('button', {}, 'Export as test');
  readonly #cost = element(
    'small',
    { class: 'muted' },
    'A test holds the mines, so exporting makes this game practice.',
  );
  readonly #text = element('textarea', {
    'aria-label': 'Marble test',
    readonly: true,
    rows: 16,
    wrap: 'off',
  });
  readonly #copy = element('button', {}, 'Copy');
  readonly #result = element(
    'div',
    { class: 'stack', hidden: true },
    this.#text,
    element(
      'div',
      { class: 'row' },
      this.#copy,
      element('small', { class: 'muted' }, 'Save it as game.test.ts, and run it with Vitest.'),
    ),
  );

  readonly element = element('div', { class: 'stack export' }, this.#cost, this.#result);
  readonly export$ = clicksOn(this.button);
  readonly copy$ = clicksOn(this.#copy);

  showCost(isAtStake: boolean): void {
    this.#cost.hidden = !isAtStake;
  }

  show(test: string): void {
    this.#text.value = test;
    this.#text.setSelectionRange(0, 0);
    this.#result.hidden = false;
    this.#text.focus();
  }

  /** Selects the whole test, so that it can be copied by hand where the clipboard is barred. */
  select(): string {
    this.#text.select();
    return this.#text.value;
  }

  clear(): void {
    if (this.#result.contains(document.activeElement)) this.button.focus();
    this.#text.value = '';
    this.#result.hidden = true;
  }
}
