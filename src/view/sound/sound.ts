import { fromEvent, merge, type Observable, type Subscription } from 'rxjs';
import { setIcon } from '../dom.ts';
import { buttonsOf } from '../shared/page.ts';

export function bindSoundButton(isOn$: Observable<boolean>): Subscription {
  return isOn$.subscribe((isOn) => {
    for (const button of buttonsOf('sound')) {
      button.setAttribute('aria-pressed', String(isOn));
      setIcon(button, isOn ? 'sound' : 'silent');
    }
  });
}

/** The events on which a browser lets a page start its audio. */
export function audioGestures(): Observable<unknown> {
  return merge(...['pointerup', 'keydown', 'click'].map((type) => fromEvent(window, type)));
}
