import {
  distinctUntilKeyChanged,
  fromEvent,
  map,
  switchMap,
  tap,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { InspectorState } from '../../model/inspector/inspection.ts';
import { clicksOn, element } from '../dom.ts';
import { row, setText, switchInput } from '../shared/elements.ts';
import { copyText, download } from '../shared/export.ts';
import type { Messages } from '../shared/messages.ts';

const COST = 'Either shows the mines, and so makes this game practice.';
const TEST_FILE = 'my-game.test.ts';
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
  readonly close$ = clicksOn(this.#close);
  readonly showsHidden$ = fromEvent(this.#hidden, 'change').pipe(map(() => this.#hidden.checked));

  bind(
    state$: Observable<InspectorState & { isAtStake: boolean }>,
    messages: Messages,
  ): Subscription {
    return bindAll(
      state$.subscribe(({ showsHidden, isAtStake }) => {
        this.#hidden.checked = showsHidden;
        setText(this.#cost, isAtStake ? COST : '');
      }),
      state$.pipe(distinctUntilKeyChanged('test')).subscribe(({ test }) => {
        if (this.#test.contains(document.activeElement)) this.#export.focus();
        this.#text.value = test ?? '';
        this.#test.hidden = test === null;
        if (test === null) return;
        this.#text.setSelectionRange(0, 0);
        this.#text.focus({ preventScroll: true });
        this.#test.scrollIntoView({ block: 'nearest' });
      }),
      clicksOn(this.#download).subscribe(() => download(TEST_FILE, new Blob([this.#text.value]))),
      clicksOn(this.#copy)
        .pipe(
          // Selected, it can be copied by hand where the clipboard is barred.
          tap(() => this.#text.select()),
          switchMap(() => copyText(this.#text.value)),
        )
        .subscribe((isCopied) =>
          messages.say(isCopied ? 'The test is copied.' : 'The test is selected, for you to copy.'),
        ),
    );
  }
}
