import type { Observable, Subscription } from 'rxjs';
import { bindAll } from '../../../../src/model/binding.ts';
import { element } from '../../../../src/view/dom.ts';
import { addToSlot } from '../../../../src/view/shared/slots.ts';

export function bindProgress(percent$: Observable<number>): Subscription {
  const bar = element('progress', { max: 100, 'aria-label': 'Cleared' });
  return bindAll(
    addToSlot('notes', bar),
    percent$.subscribe((percent) => (bar.value = percent)),
  );
}
