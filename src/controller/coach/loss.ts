import {
  distinctUntilChanged,
  EMPTY,
  map,
  switchMap,
  tap,
  using,
  type Observable,
  type Subscription,
} from 'rxjs';
import type { Game } from '../../model/game.ts';
import { indexOf } from '../../model/grid.ts';
import { beforeLoss, openedByLoss } from '../../model/records/undo.ts';
import { pointsShowing, positionOf, stillOf } from '../../model/shared/position.ts';
import { reportSolverErrors } from '../../view/coach/errors.ts';
import { markVerdict } from '../../view/coach/verdict.ts';
import { lossMessage } from '../../view/coach/wording.ts';
import { focusCell } from '../../view/shared/focus.ts';
import { addAction, commandButton } from '../../view/shared/slots.ts';
import { showFolded } from '../services/folded-proof.ts';
import type { Services } from '../services/services.ts';

/**
 * Shows the verdict on the game that was just lost, whenever the board shows that game. Its proof
 * is drawn on the board as it stood before the move, where no mine is showing.
 */
export function showVerdict(game: Game, services: Services): Observable<never> {
  const { stage, solver, messages } = services;
  const undone = beforeLoss(game);
  const before = { ...stillOf(undone), status$: game.status$, seconds$: game.seconds$ };
  const undo = commandButton('Undo', 'undo');
  const isOnBoard$ = stage.scene$.pipe(
    map((scene) => scene === game || scene === before),
    distinctUntilChanged(),
  );
  return solver.ask('judgeMove', positionOf(undone), openedByLoss(undone, game)).pipe(
    map((verdict) =>
      showFolded(lossMessage(game, verdict), { before, after: game }, services, [undo]),
    ),
    switchMap((shown$) =>
      isOnBoard$.pipe(switchMap((isOn) => (isOn ? using(markVerdict, () => shown$) : EMPTY))),
    ),
    reportSolverErrors(messages),
  );
}

/** Offers "Undo". The loss still counts: play goes on in a new game, as practice. */
export function offerUndo(game: Game, services: Services): Observable<unknown> {
  const { session, commands, inputs, messages, board } = services;
  const addButton = (): Subscription =>
    addAction('Undo', 'undo', 'Take back the last move, and play on as practice');
  return using(addButton, () => commands.on('undo')).pipe(
    tap(() => {
      const [hit] = pointsShowing(game, 'mine-hit');
      session.adopt(beforeLoss(game, inputs));
      messages.say('The last move is undone. This game is now practice.');
      if (hit) focusCell(board, indexOf(game.field, hit));
    }),
  );
}
