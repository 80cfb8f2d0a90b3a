import { fromEvent, map, tap, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { byId } from '../dom.ts';
import type { Messages } from '../shared/messages.ts';
import { addAction } from '../shared/slots.ts';

/** What the player asks of the switch. It shows the game's mode, so it moves only when that does. */
export function switchRequests(): Observable<boolean> {
  const input = byId<HTMLInputElement>('no-guess');
  return fromEvent(input, 'change').pipe(
    map(() => input.checked),
    tap((isOn) => (input.checked = !isOn)),
  );
}

export function bindSwitch(isOn$: Observable<boolean>): Subscription {
  return isOn$.subscribe((isOn) => (byId<HTMLInputElement>('no-guess').checked = isOn));
}

/** Says why there is no board, and offers an ordinary game in its place. */
export function showRefusal(reason: string, messages: Messages): Subscription {
  messages.announce('');
  return bindAll(messages.warn(reason), addAction('Play an ordinary game', 'ordinary-game'));
}
