import type { Subscription } from 'rxjs';
import { openedCountsOf } from '../../model/opened/opened.ts';
import { bindUnlessNull } from '../../model/shared/operators.ts';
import { bindOpened } from '../../view/opened/opened.ts';
import type { Services } from '../services/services.ts';

/** Says how many cells a move opened. A new game or a replay takes the line away. */
export function mountOpened({ stage, watch }: Services): Subscription {
  return stage.liveGame$
    .pipe(bindUnlessNull((game) => bindOpened(watch('opened$', openedCountsOf(game.turn$)))))
    .subscribe();
}
