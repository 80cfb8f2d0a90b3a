import { Subscription } from 'rxjs';
import { byId } from '../dom.ts';

/** Tells the style sheets that the board shows the lost game, even if as it stood a move earlier. */
export function markVerdict(): Subscription {
  byId('stage').toggleAttribute('data-verdict', true);
  return new Subscription(() => byId('stage').toggleAttribute('data-verdict', false));
}
