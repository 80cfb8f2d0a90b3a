import { fromEvent, merge, Observable, startWith } from 'rxjs';
import type { OwnName } from '../../model/ranking/protocol.ts';
import { counted } from '../../model/shared/words.ts';
import { clicksOn, element } from '../dom.ts';
import { Dialog } from '../shared/dialog.ts';

const EXPLANATION =
  'Choose the names. Their results go for good, on every board, with any that are waiting to ' +
  'be sent. The scores in this browser stay.';

/** A browser can be shared, so this asks which names to erase. It only completes for "Cancel". */
export function askWhichToErase(names: readonly OwnName[]): Observable<string[]> {
  return new Observable((subscriber) => {
    const list = element('div', { class: 'names-to-erase' }, ...names.map(choiceOf));
    const chosen = (): string[] =>
      [...list.querySelectorAll('input')].filter((box) => box.checked).map((box) => box.value);
    const no = element('button', { autofocus: true }, 'Cancel');
    const yes = element('button', { class: 'primary' }, 'Erase them');
    const buttons = element('div', { class: 'row end' }, no, yes);
    const dialog = new Dialog('Erase your entries?', element('p', {}, EXPLANATION), list, buttons);
    return dialog.bind(
      fromEvent(list, 'change')
        .pipe(startWith(null))
        .subscribe(() => (yes.disabled = chosen().length === 0)),
      clicksOn(yes).subscribe(() => subscriber.next(chosen())),
      merge(clicksOn(no), clicksOn(yes)).subscribe(() => dialog.close()),
      () => subscriber.complete(),
    );
  });
}

function choiceOf({ name, results }: OwnName, _: number, all: readonly OwnName[]): HTMLElement {
  return element(
    'label',
    {},
    element('input', { type: 'checkbox', value: name, checked: all.length === 1 }),
    name ? element('bdi', {}, name) : element('i', {}, 'Without a name'),
    ' ',
    element('small', { class: 'muted' }, counted(results, 'result')),
  );
}
