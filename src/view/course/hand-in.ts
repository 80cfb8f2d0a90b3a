import { filter, map, type Observable } from 'rxjs';
import { clicksOn, element } from '../dom.ts';
import { Dialog } from '../shared/dialog.ts';
import { download } from '../shared/export.ts';
import { submitsOf } from '../shared/form.ts';

const ABOUT =
  'This holds all your exercises and assignments, as they are now. Send your teacher the link or, if it is too long for your mail, the file.';
const IN_FILE = 'Open this link, or drop this file on Marblesweeper.';

interface HandInDialog {
  readonly dialog: Dialog;
  /** The student's name, when they ask for a link and when they ask for a file. */
  readonly link$: Observable<string>;
  readonly file$: Observable<string>;
}

/** The course's dialog hears it, on whichever page it stands. */
export function handInButton(): HTMLElement {
  return element('button', { 'data-hand-in': true }, 'Hand in');
}

/** The name is asked for each time, since the next student may use the same browser. */
export function openHandIn(): HandInDialog {
  const attributes = { required: true, pattern: '.*\\S.*', maxlength: 100, autofocus: true };
  const name = element('input', { ...attributes, autocomplete: 'name' });
  const file = element('button', { type: 'button' }, 'Save as a file');
  const form = element(
    'form',
    { class: 'stack' },
    element('p', {}, ABOUT),
    element('label', { class: 'stack' }, 'Your name', name),
    element(
      'div',
      { class: 'row end' },
      file,
      element('button', { class: 'primary' }, 'Copy link'),
    ),
  );
  const named = (event$: Observable<unknown>): Observable<string> =>
    event$.pipe(
      filter(() => form.reportValidity()),
      map(() => name.value.trim()),
    );
  return {
    dialog: new Dialog('Hand in', form),
    link$: named(submitsOf(form)),
    file$: named(clicksOn(file)),
  };
}

/** A link, as a text file. Whatever reads a link reads that too. */
export function downloadLink(title: string, fragment: string): void {
  const text = `${new URL(fragment, location.href).href}\n\n${IN_FILE}\n`;
  download(`${title}.txt`, new Blob([text], { type: 'text/plain' }));
}
