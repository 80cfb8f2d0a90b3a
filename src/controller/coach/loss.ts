import {
  concat,
  distinctUntilChanged,
  EMPTY,
  ignoreElements,
  map,
  merge,
  repeat,
  switchMap,
  take,
  tap,
  using,
  type Observable,
  type Subscription,
} from 'rxjs';
import { indexOf } from '../../model/grid.ts';
import { beforeLoss, openedByLoss } from '../../model/records/undo.ts';
import type { Scene } from '../../model/scene.ts';
import { pointsShowing, positionOf, stillScene } from '../../model/shared/position.ts';
import { reportSolverErrors } from '../../view/coach/errors.ts';
import { WhyButton } from '../../view/coach/why.ts';
import { lossMessage } from '../../view/coach/wording.ts';
import { focusCell } from '../../view/shared/pan.ts';
import { showOnBoard } from '../../view/shared/proof/message.ts';
import type { BoardMessage } from '../../view/shared/proof/wording.ts';
import { addAction } from '../../view/shared/slots.ts';
import type { Services } from '../services/services.ts';

/**
 * Shows the verdict on the game that was just lost, whenever the board shows that game. Its proof
 * is drawn on the board as it stood before the move, where no mine is showing.
 */
export function showVerdict(
  review$: Observable<unknown>,
  verdictScenes: WeakSet<Scene>,
  services: Services,
): Observable<unknown> {
  const { session, stage, solver, messages } = services;
  const { game } = session;
  const before = beforeLoss(game);
  const faces = before.cells.map(({ face }) => face);
  const still = stillScene(game.field, faces, 'lost', Math.floor(game.elapsedMs / 1000));
  verdictScenes.add(still);

  const folded = ({ proof, ...message }: BoardMessage): Observable<unknown> => {
    const why = new WhyButton();
    const shown$ = showOnBoard(services, game, message, { actions: proof ? [why.element] : [] });
    return merge(shown$.pipe(ignoreElements()), why.click$, review$).pipe(take(1));
  };
  const unfolded = (message: BoardMessage): Observable<unknown> =>
    using(
      () => stage.show(still),
      () => showOnBoard(services, still, message, { next$: review$, focus: 'steps' }),
    );
  const isOnBoard$ = stage.scene$.pipe(
    map((scene) => scene === game || scene === still),
    distinctUntilChanged(),
  );
  const show = (message: BoardMessage): Observable<unknown> =>
    concat(folded(message), message.proof ? unfolded(message) : EMPTY).pipe(repeat());

  return solver.ask('judgeMove', positionOf(before), openedByLoss(before, game)).pipe(
    switchMap((verdict) =>
      isOnBoard$.pipe(switchMap((isOn) => (isOn ? show(lossMessage(game, verdict)) : EMPTY))),
    ),
    reportSolverErrors(messages),
  );
}

/** Offers "Undo". The loss still counts: play goes on in a new game, as practice. */
export function offerUndo(services: Services): Observable<unknown> {
  const { session, games, commands, inputs, messages, board } = services;
  const { game } = session;
  const addButton = (): Subscription =>
    addAction('Undo', 'undo', 'Take back the last move, and play on as practice');
  return using(addButton, () => commands.on('undo')).pipe(
    tap(() => {
      const [hit] = pointsShowing(game, 'mine-hit');
      const [undone, start] = [beforeLoss(game, inputs), games.startOf(game)];
      if (start !== undefined) games.setStart(undone, start);
      session.adopt(undone);
      messages.say('The last move is undone. This game is now practice.');
      if (hit) focusCell(board, indexOf(game.field, hit));
    }),
  );
}
