import { finalize, merge, takeUntil, tap, type Observable } from 'rxjs';
import { autoMovesOf } from '../../model/coach/auto-player.ts';
import { momentsOf, untilNewGame } from '../../model/coach/moments.ts';
import { pointsShowing, positionOf } from '../../model/coach/position.ts';
import type { AutoPlayerView } from '../../view/solver/auto-player.ts';
import { panTo } from '../../view/zoom/pan.ts';
import type { App } from '../app/app.ts';
import { solver } from './client.ts';
import { toldOnError } from './failure.ts';

/** Plays the current game, by the same way in as the player's own moves, until it is stopped. */
export function autoPlay(app: App, view: AutoPlayerView): Observable<unknown> {
  const { session } = app;
  view.show();
  return autoMovesOf(momentsOf(session), view.waitMs$, (game) =>
    solver.ask('plan', positionOf(game), pointsShowing(game, 'flag')),
  ).pipe(
    tap((move) => {
      session.play(move);
      panTo(app.game.board.view, session.game.field, move.cell);
    }),
    takeUntil(merge(view.stop$, session.misdeal$)),
    untilNewGame(session),
    toldOnError(app),
    finalize(() => view.hide()),
  );
}
