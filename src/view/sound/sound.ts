import { fromEvent, merge, type Observable, type Subscription } from 'rxjs';
import { byId, setIcon } from '../dom.ts';

export function bindSoundButton(isOn$: Observable<boolean>): Subscription {
  const button = byId('sound');
  return isOn$.subscribe((isOn) => {
    button.setAttribute('aria-pressed', String(isOn));
    setIcon(button, isOn ? 'sound' : 'silent');
  });
}

/** The events on which a browser lets a page start its audio. */
export function audioGestures(): Observable<unknown> {
  return merge(...['pointerup', 'keydown', 'click'].map((type) => fromEvent(window, type)));
}
