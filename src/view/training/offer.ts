import type { Observable, Subscription } from 'rxjs';
import { element } from '../dom.ts';
import { addToSlot } from '../shared/slots.ts';

/** Offers the tutorial, until the player is `welcomed$`. */
export function bindOffer(welcomed$: Observable<unknown>): Subscription {
  const offer = addToSlot(
    'offers',
    element('a', { href: '#tutorial' }, 'New here? Learn in a minute'),
  );
  offer.add(welcomed$.subscribe(() => offer.unsubscribe()));
  return offer;
}
