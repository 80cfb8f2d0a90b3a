import { animationFrames, audit, type Subscription } from 'rxjs';
import { flaggedNumbersOf } from '../../model/dimming/dimming.ts';
import type { Game } from '../../model/game.ts';
import { bindUnlessNull } from '../../model/shared/operators.ts';
import { bindDimmed } from '../../view/dimming/dimming.ts';
import type { Services } from '../services/services.ts';

export function bindDimming({ stage, board }: Services): Subscription {
  // Just before the paint, by when the board has the cells of a game that has just come back.
  const dim = (game: Game): Subscription =>
    bindDimmed(board, flaggedNumbersOf(game).pipe(audit(() => animationFrames())));
  return stage.liveGame$.pipe(bindUnlessNull(dim)).subscribe();
}
