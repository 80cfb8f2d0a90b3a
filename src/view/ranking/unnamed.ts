import { fromEvent, map, merge, tap, using, type Observable } from 'rxjs';
import type { Submission } from '../../model/ranking/protocol.ts';
import { formatTime } from '../banner.ts';
import { clicksOn, element } from '../dom.ts';
import { addToSlot } from '../shared/slots.ts';
import { describeWin } from './notes.ts';
import './unnamed.css';

/** Asks under the board about a win that has no name. It emits each name, or null for "No". */
export function askForName(win: Submission, offered: string): Observable<string | null> {
  const time = formatTime(win.record.moves.at(-1)?.at ?? 0);
  const attributes = { 'aria-label': 'Your name', placeholder: 'Your name', dir: 'auto' };
  const box = element('input', { ...attributes, value: offered, autocomplete: 'nickname' });
  const decline = element('button', { type: 'button' }, 'Do not rank');
  const form = element(
    'form',
    { class: 'card unnamed', 'aria-label': 'A win without a name' },
    element(
      'p',
      {},
      `Your ${describeWin(win)} in ${time} needs a name to be ranked. Everyone will see it.`,
    ),
    box,
    element('button', { class: 'primary' }, 'Send'),
    decline,
  );
  const name$ = fromEvent(form, 'submit').pipe(
    tap((event) => event.preventDefault()),
    map(() => box.value),
  );
  return using(
    () => addToSlot('notes', form),
    () => merge(name$, clicksOn(decline).pipe(map(() => null))),
  );
}
