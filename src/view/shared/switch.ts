import { fromEvent, map, tap, type Observable, type Subscription } from 'rxjs';
import { byId } from '../dom.ts';

type ModeSwitch = 'no-guess' | 'ranked';

/** What the player asks of a switch. It shows the game's mode, so it moves only when that does. */
export function switchRequests(id: ModeSwitch): Observable<boolean> {
  const input = byId<HTMLInputElement>(id);
  return fromEvent(input, 'change').pipe(
    map(() => input.checked),
    tap((isOn) => (input.checked = !isOn)),
  );
}

export function bindSwitch(id: ModeSwitch, isOn$: Observable<boolean>): Subscription {
  return isOn$.subscribe((isOn) => (byId<HTMLInputElement>(id).checked = isOn));
}
