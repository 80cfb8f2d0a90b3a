import { Subscription } from 'rxjs';
import { byId } from '../dom.ts';

const LONGEST_WAIT_MS = 400;

/** Keeps the board unseen while its skin loads, so that the other does not flash by. */
export function hideBriefly(): Subscription {
  const animation = byId('stage').animate({ opacity: [0, 0] }, LONGEST_WAIT_MS);
  return new Subscription(() => animation.cancel());
}
