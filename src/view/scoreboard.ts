import type { Subscription } from 'rxjs';
import { bindAll } from '../model/binding.ts';
import type { Scene } from '../model/scene.ts';
import { byId } from './dom.ts';

/** Shows the mines left and the time. */
export function bindScoreboard({ minesLeft$, seconds$ }: Scene): Subscription {
  return bindAll(
    minesLeft$.subscribe((left) => (byId('mines-left').textContent = String(left))),
    seconds$.subscribe((seconds) => (byId('time').textContent = String(seconds))),
  );
}
