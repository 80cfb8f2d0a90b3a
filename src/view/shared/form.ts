import { defer, fromEvent, Observable, switchMap, tap } from 'rxjs';
import { reportErrors } from '../../model/shared/operators.ts';
import { element } from '../dom.ts';
import type { Dialog } from './dialog.ts';
import { pictureOfError } from './position-picture.ts';

export function submitsOf(form: HTMLFormElement): Observable<unknown> {
  return fromEvent(form, 'submit').pipe(tap((event) => event.preventDefault()));
}

/**
 * Tries each answer, and closes the dialog at the first that `accept` emits for. After an error
 * the dialog says why, and keeps what was typed. `figure` is where a contradiction is drawn.
 */
export function askUntilAccepted<Answer, T>(
  dialog: Dialog,
  answer$: Observable<Answer>,
  accept: (answer: Answer) => Observable<T>,
  figure = dialog.body.appendChild(element('div', { class: 'figure' })),
): Observable<T> {
  const unmarked = [...figure.children];
  const refuse = (reason: string, error: Error): void => {
    const picture = pictureOfError(error);
    dialog.warn(reason);
    figure.replaceChildren(...(picture ? [picture] : unmarked));
    picture?.scrollIntoView({ block: 'nearest' });
  };
  return new Observable((subscriber) =>
    dialog.bind(
      answer$
        .pipe(switchMap((answer) => defer(() => accept(answer)).pipe(reportErrors(refuse))))
        .subscribe((accepted) => {
          // The dialog goes first, so that what follows can take the focus.
          dialog.close();
          subscriber.next(accepted);
        }),
    ),
  );
}
