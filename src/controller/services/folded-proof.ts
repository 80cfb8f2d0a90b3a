import { concat, ignoreElements, merge, repeat, take, using, type Observable } from 'rxjs';
import type { Scene } from '../../model/scene.ts';
import { explained } from '../../model/shared/explained.ts';
import { showHeadline, showOnBoard } from '../../view/shared/proof/message.ts';
import type { BoardMessage } from '../../view/shared/proof/wording.ts';
import type { Services } from './services.ts';

/**
 * Shows the verdict on a move while subscribed to. "Why?" or Hint unfolds its proof on the board as
 * it stood `before` the move, and closing the proof folds it again. The proof takes the room
 * of the result's buttons, so it holds the `actions` that must stay at hand.
 */
export function showFolded(
  message: BoardMessage,
  { before, after }: { readonly before: Scene; readonly after: Scene },
  services: Services,
  actions: readonly HTMLElement[] = [],
): Observable<never> {
  const { stage, commands } = services;
  const hint$ = commands.on('hint');
  const folded$ = merge(showHeadline(services, after, message), hint$).pipe(take(1));
  const unfolded$ = using(
    () => stage.show(explained(before)),
    () => showOnBoard(services, before, message, { actions, next$: hint$, focus: 'steps' }),
  );
  return (message.proof ? concat(folded$, unfolded$) : folded$).pipe(repeat(), ignoreElements());
}
