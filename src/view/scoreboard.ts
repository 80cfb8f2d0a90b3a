import type { Subscription } from 'rxjs';
import type { Scene } from '../model/scene.ts';
import { byId } from './dom.ts';

/** The mines left and the time. */
export class ScoreboardView {
  readonly #minesLeft = byId('mines-left');
  readonly #time = byId('time');

  bind({ minesLeft$, seconds$ }: Scene): Subscription {
    const bindings = minesLeft$.subscribe((left) => (this.#minesLeft.textContent = String(left)));
    bindings.add(seconds$.subscribe((seconds) => (this.#time.textContent = String(seconds))));
    return bindings;
  }
}
