import {
  debounceTime,
  distinctUntilChanged,
  finalize,
  map,
  noop,
  of,
  startWith,
  switchMap,
  takeWhile,
  tap,
  type Observable,
} from 'rxjs';
import { beforeLoss } from '../../model/coach/undo.ts';
import { isProtected, positionOf, visibleGameOf } from '../../model/coach/visible-game.ts';
import type { Position } from '../../model/solver/position.ts';
import { isOver } from '../../model/status.ts';
import { ChancesView, legendOfChances } from '../../view/coach/chances.ts';
import { reportSolverErrors } from '../../view/coach/message.ts';
import type { Services } from '../services/services.ts';

/** The old figures stay this long, so that the board does not flicker at each move. */
const STALE_MS = 300;

/** Keeps the chances on the board. They go at the end of the game, to show the mines. */
export function showChances(services: Services): Observable<unknown> {
  const { session, stage, solver, board, messages } = services;
  const view = new ChancesView(board);
  const isReview = session.game.status === 'lost';
  const analysed = isReview ? beforeLoss(session.game) : session.game;
  // After a loss the note holds the verdict, which is worth more.
  const retract = isReview ? noop : messages.say(legendOfChances(isProtected(analysed)));
  if (isReview) messages.announce('Showing the chances as they were before the fatal move.');

  // A null comes first if the chances are slow, and in their place if they fail.
  const chancesIn = (position: Position): Observable<(number | null)[][] | null> =>
    solver.ask('mineProbabilities', position).pipe(
      reportSolverErrors(messages),
      startWith(null),
      // The answer ends the stream, and so is let through at once.
      debounceTime(STALE_MS),
    );

  return visibleGameOf(stage.liveGame$).pipe(
    takeWhile(() => !isOver(analysed.status)),
    map((game) => (game && !isProtected(analysed) ? positionOf(analysed) : null)),
    // A flag changes nothing that the solver sees.
    distinctUntilChanged((a, b) => a?.view.join() === b?.view.join()),
    switchMap((position) => (position ? chancesIn(position) : of(null))),
    tap((chances) => view.show(chances?.flat() ?? [])),
    finalize(() => {
      view.show([]);
      retract();
    }),
  );
}
