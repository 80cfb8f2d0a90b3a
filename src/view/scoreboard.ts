import { combineLatest, type Subscription } from 'rxjs';
import { bindAll } from '../model/binding.ts';
import type { Scene } from '../model/scene.ts';
import { byId } from './dom.ts';

/** Shows the mines left and the time. A win leaves no mine to find, flagged or not. */
export function bindScoreboard({ minesLeft$, status$, seconds$ }: Scene): Subscription {
  return bindAll(
    combineLatest([minesLeft$, status$]).subscribe(([left, status]) => {
      byId('mines-left').textContent = String(status === 'won' ? 0 : left);
    }),
    seconds$.subscribe((seconds) => (byId('time').textContent = String(seconds))),
  );
}
