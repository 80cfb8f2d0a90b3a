import { filter, map, tap, type Observable, type Subscription } from 'rxjs';
import type { Version } from '../../model/course/notebook.ts';
import { clicksOn, element } from '../dom.ts';
import { row } from '../shared/elements.ts';
import { codeBlock } from '../shared/marbles/code.ts';

// Versions are often minutes apart, so the time shows on a phone too.
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The earlier versions of the file in the editor, each with a button that brings it back. */
export class VersionsView {
  readonly #summary = element('summary');
  readonly #list = element('ol');
  readonly element = element('details', { class: 'versions' }, this.#summary, this.#list);

  /** The code of the chosen version. */
  readonly restore$ = clicksOn(this.#list).pipe(
    map(({ target }) => (target as Element).closest('button')?.value),
    filter((code) => code !== undefined),
    // The button is about to leave the list.
    tap(() => this.#summary.focus()),
  );

  bind(versions$: Observable<readonly Version[]>): Subscription {
    return versions$.subscribe((versions) => {
      this.element.hidden = versions.length === 0;
      this.#summary.textContent = `Earlier versions (${versions.length})`;
      this.#list.replaceChildren(...versions.map(entryOf));
    });
  }
}

function entryOf({ code, savedAt, hasPassed }: Version): HTMLElement {
  const when = WHEN.format(savedAt);
  return element(
    'li',
    {},
    row(
      element('span', {}, when),
      hasPassed && element('span', { class: 'done' }, 'Passed'),
      element('button', { value: code }, 'Restore'),
    ),
    codeBlock(`The version of ${when}`, code),
  );
}
