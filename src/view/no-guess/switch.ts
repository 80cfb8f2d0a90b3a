import { fromEvent, map, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { byId } from '../dom.ts';
import type { Messages } from '../shared/messages.ts';
import { addAction } from '../shared/slots.ts';

export class NoGuessSwitch {
  readonly #input = byId<HTMLInputElement>('no-guess');
  readonly isOn$ = fromEvent(this.#input, 'change').pipe(map(() => this.#input.checked));

  show(isOn: boolean): void {
    this.#input.checked = isOn;
  }
}

/** Says why there is no board, and offers an ordinary game in its place. */
export function showRefusal(reason: string, messages: Messages): Subscription {
  messages.announce('');
  return bindAll(messages.warn(reason), addAction('Play an ordinary game', 'ordinary-game'));
}
