import { concat, defer, ignoreElements, merge, repeat, take, using, type Observable } from 'rxjs';
import type { Scene } from '../../model/scene.ts';
import { explained } from '../../model/shared/explained.ts';
import { clicksOn } from '../../view/dom.ts';
import { showOnBoard, whyButton } from '../../view/shared/proof/message.ts';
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
  const { proof, answer } = message;
  const hint$ = commands.on('hint');
  const isOpened = answer && typeof after.cells[answer.cell]!.face === 'number';
  const headline = { ...message, proof: undefined, answer: isOpened ? undefined : answer };

  const folded$ = defer(() => {
    const why = whyButton();
    const shown$ = showOnBoard(services, after, headline, { actions: proof ? [why] : [] });
    return merge(shown$.pipe(ignoreElements()), clicksOn(why), hint$).pipe(take(1));
  });
  const unfolded$ = using(
    () => stage.show(explained(before)),
    () => showOnBoard(services, before, message, { actions, next$: hint$, focus: 'steps' }),
  );
  return (proof ? concat(folded$, unfolded$) : folded$).pipe(repeat(), ignoreElements());
}
