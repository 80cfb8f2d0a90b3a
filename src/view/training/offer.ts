import type { Subscription } from 'rxjs';
import { element } from '../dom.ts';
import { addToSlot } from '../shared/slots.ts';

export function offerTutorial(): Subscription {
  return addToSlot('offers', element('a', { href: '#tutorial' }, 'New here? Learn in a minute'));
}
