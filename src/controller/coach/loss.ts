import { combineLatest, tap, using, type Observable, type Subscription } from 'rxjs';
import { bindLatest } from '../../model/binding.ts';
import { pointsShowing, positionOf } from '../../model/coach/visible-game.ts';
import { beforeLoss, openedByLoss } from '../../model/coach/undo.ts';
import { indexOf } from '../../model/grid.ts';
import { reportSolverErrors, type CoachMessageView } from '../../view/coach/message.ts';
import { verdictMessage } from '../../view/coach/wording.ts';
import { focusCell } from '../../view/shared/pan.ts';
import { addAction } from '../../view/shared/slots.ts';
import type { Services } from '../services/services.ts';

/** Shows the verdict on the game that was just lost, whenever the board shows that game. */
export function showVerdict(
  isUnfolded: boolean,
  view: CoachMessageView,
  { session: { game }, stage, solver, messages }: Services,
): Observable<unknown> {
  const before = beforeLoss(game);
  const verdict$ = solver.ask('judgeMove', positionOf(before), openedByLoss(before, game));
  return combineLatest([stage.liveGame$, verdict$]).pipe(
    bindLatest(([liveGame, verdict]) =>
      liveGame === game ? view.showVerdict(verdictMessage(game, verdict), isUnfolded) : undefined,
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
