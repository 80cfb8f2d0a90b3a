import { filter, type Subscription } from 'rxjs';
import { bindAll } from '../model/binding.ts';
import type { Game } from '../model/game.ts';
import { isOver } from '../model/status.ts';
import { byId, element } from './dom.ts';

/** "12.345 s". */
export function formatTime(ms: number): string {
  return `${(ms / 1000).toFixed(3)} s`;
}

/** Shows the result under the board, once the game has one. */
export function bindBanner(game: Game): Subscription {
  const result = element('span');
  return bindAll(
    game.status$.pipe(filter(isOver)).subscribe((outcome) => {
      const time = formatTime(game.elapsedMs);
      result.textContent = outcome === 'won' ? `You won in ${time}` : `You lost after ${time}`;
      byId('result').prepend(result);
    }),
    () => result.remove(),
  );
}
