import { Subscription, type Observable } from 'rxjs';

/**
 * Keeps `<p id="streak">Streak: 2</p>` in the slot `notes`, until the subscription ends.
 * See `element` in src/view/dom.ts, and `addToSlot` in src/view/shared/slots.ts.
 */
export function bindStreak(streak$: Observable<number>): Subscription {
  return new Subscription();
}
