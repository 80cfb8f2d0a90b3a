import type { Subscription } from 'rxjs';
import { addToSlot, commandButton } from '../shared/slots.ts';

export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/** It stands among the offers, whose room is fixed, so nothing shifts as it comes and goes. */
export function showBackButton(): Subscription {
  return addToSlot('offers', commandButton('Back to my game', 'back'), 'first');
}
