import type { Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Messages } from '../shared/messages.ts';
import { addAction } from '../shared/slots.ts';

/** Says why there is no board, and offers an ordinary game in its place. */
export function showRefusal(reason: string, messages: Messages): Subscription {
  messages.announce('');
  return bindAll(messages.warn(reason), addAction('Play an ordinary game', 'ordinary-game'));
}
