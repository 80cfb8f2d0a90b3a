import { combineLatest, type Subscription } from 'rxjs';
import { momentsOf, untilNewGame } from '../../model/coach/moments.ts';
import { pointsShowing, positionOf } from '../../model/coach/position.ts';
import { verdictRemark } from '../../model/coach/remark.ts';
import { beforeLoss } from '../../model/coach/undo.ts';
import { indexOf } from '../../model/grid.ts';
import { clicksOn } from '../../view/dom.ts';
import type { RemarkView } from '../../view/solver/remark.ts';
import type { App } from '../app/app.ts';
import { bindLatest } from '../binding.ts';
import { solver } from './client.ts';
import { toldOnError } from './failure.ts';

/** Shows the verdict on the game that was just lost, whenever that game is in sight. */
export function showVerdict(app: App, view: RemarkView, isUnfolded: boolean): Subscription {
  const { session } = app;
  const { game } = session;
  const hits = pointsShowing(game, 'mine-hit');
  const verdict$ = solver.ask('judgeLoss', positionOf(beforeLoss(game)), hits);
  return combineLatest([momentsOf(session), verdict$])
    .pipe(
      bindLatest(([inSight, verdict]) =>
        inSight === game ? view.showVerdict(verdictRemark(game, verdict), isUnfolded) : undefined,
      ),
      untilNewGame(session),
      toldOnError(app),
    )
    .subscribe();
}

/** The loss stands. What is played on is another game, and practice. */
export function offerUndo({ session, inputs, messages, game: { banner, board } }: App): void {
  const { game } = session;
  const undo = banner.addButton('Undo', 'Take back the last move, and play on as practice');

  clicksOn(undo).subscribe(() => {
    const [hit] = pointsShowing(game, 'mine-hit');
    session.adopt(beforeLoss(game, inputs));
    messages.say('The last move is undone. This game is now practice.');
    if (hit) board.elementOf(indexOf(game.field, hit))?.focus();
  });
}
