import { Subscription } from 'rxjs';
import type { Command } from '../../model/shared/command.ts';
import { buttonsOf } from './page.ts';

/** Keeps a command's buttons pressed, or expanded, until the subscription ends. */
export function holdButton(
  command: Command,
  state: 'aria-pressed' | 'aria-expanded',
): Subscription {
  const set = (value: string): void =>
    buttonsOf(command).forEach((button) => button.setAttribute(state, value));
  set('true');
  return new Subscription(() => set('false'));
}
