import type { Observable, Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { element } from '../dom.ts';
import { addToSlot } from '../shared/slots.ts';

/** Shows the latest count under the board, until the subscription ends. */
export function bindOpened(count$: Observable<number>): Subscription {
  const line = element('p', { id: 'opened' });
  return bindAll(
    addToSlot('notes', line),
    count$.subscribe((count) => (line.textContent = `Cells just opened: ${count}`)),
  );
}
