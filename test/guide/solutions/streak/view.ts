import type { Observable, Subscription } from 'rxjs';
import { bindAll } from '../../../../src/model/binding.ts';
import { element } from '../../../../src/view/dom.ts';
import { addToSlot } from '../../../../src/view/shared/slots.ts';

export function bindStreak(streak$: Observable<number>): Subscription {
  const line = element('p', { id: 'streak' });
  return bindAll(
    addToSlot('notes', line),
    streak$.subscribe((streak) => (line.textContent = `Streak: ${streak}`)),
  );
}
