import type { Observable, Subscription } from 'rxjs';
import { bindLatest } from '../../model/binding.ts';
import type { Game } from '../../model/game.ts';
import { switchesOf } from '../../model/shared/modes.ts';
import { addToSlot, commandButton } from '../shared/slots.ts';

export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/** It stands among the offers, whose room is fixed, so nothing shifts as it comes and goes. */
export function bindBackButton(isOffered$: Observable<boolean>): Subscription {
  const show = (): Subscription =>
    addToSlot('offers', commandButton('Back to my game', 'back'), 'first');
  return isOffered$.pipe(bindLatest((isOffered) => (isOffered ? show() : undefined))).subscribe();
}

export function welcomeBack({ status, mode, practice }: Game): string | null {
  if (switchesOf(mode).ranked && practice) return 'Your game is back, as practice.';
  return status === 'paused' ? 'Your game is back, paused where you left it.' : null;
}
