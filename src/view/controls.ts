import { merge } from 'rxjs';
import type { Status } from '../model/status.ts';
import { byId, clicksOn, setIcon } from './dom.ts';

/** The buttons of a game. They report clicks, and leave what those mean to the controller. */
export class ControlsView {
  readonly #pause = byId('pause');

  readonly newGame$ = clicksOn(byId('new-game'));
  readonly retry$ = clicksOn(byId('retry'));
  readonly pauseOrResume$ = merge(clicksOn(this.#pause), clicksOn(byId('pause-cover')));

  show(status: Status): void {
    const isPaused = status === 'paused';
    this.#pause.setAttribute('aria-label', isPaused ? 'Resume' : 'Pause');
    // Not `disabled`, which would throw the keyboard's focus off the button.
    this.#pause.setAttribute('aria-disabled', String(!isPaused && status !== 'playing'));
    setIcon(this.#pause, isPaused ? 'play' : 'pause');
  }
}
