import type { Subscription } from 'rxjs';
import { bindLatest } from '../../model/binding.ts';
import { openedCountsOf } from '../../model/opened/opened.ts';
import { bindOpened } from '../../view/opened/opened.ts';
import type { Services } from '../services/services.ts';

/** Says how many cells a move opened. A new game or a replay takes the line away. */
export function mountOpened({ stage }: Services): Subscription {
  return stage.liveGame$
    .pipe(bindLatest((game) => (game ? bindOpened(openedCountsOf(game.turn$)) : undefined)))
    .subscribe();
}
