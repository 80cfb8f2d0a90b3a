import type { Subscription } from 'rxjs';
import { addToSlot, commandButton } from '../shared/slots.ts';
import './back.css';

export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/** It stands among the notes, whose room is fixed, so nothing shifts as it comes and goes. */
export function showBackButton(): Subscription {
  return addToSlot('notes', commandButton('Back to my game', 'back', { class: 'quiet back' }));
}
