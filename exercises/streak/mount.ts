import { Subscription } from 'rxjs';
import type { Services } from '../../src/controller/services/services.ts';

/**
 * Shows the streak of each game of the `session`, and gives it the lane `streak$` in Streams,
 * with `watch`. To see it in the page, add `mountStreak(services)` to src/main.ts.
 */
export function mountStreak({ session, watch }: Services): Subscription {
  return new Subscription();
}
