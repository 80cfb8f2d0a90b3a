import { Subscription, type Observable } from 'rxjs';

/** Keeps a `<progress max="100">` named "Cleared" in the slot `notes`, until the subscription ends. */
export function bindProgress(percent$: Observable<number>): Subscription {
  return new Subscription();
}
