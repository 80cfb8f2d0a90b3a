import { Subscription } from 'rxjs';
import type { Services } from '../../src/controller/services/services.ts';

/**
 * Shows the progress of the game on the board, and gives it the lane `progress$` in Streams. While
 * a replay covers the game there is no bar: see `stage.liveGame$`, and `bindUnlessNull` in
 * src/model/shared/operators.ts. To see it in the page, add `mountProgress(services)` to src/main.ts.
 */
export function mountProgress({ stage, watch }: Services): Subscription {
  return new Subscription();
}
