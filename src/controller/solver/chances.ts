import { catchError, debounceTime, distinctUntilChanged, finalize, map, of, startWith } from 'rxjs';
import { switchMap, takeWhile, tap, type Observable } from 'rxjs';
import { isProtected, momentsOf, untilNewGame } from '../../model/coach/moments.ts';
import { positionOf } from '../../model/coach/position.ts';
import { beforeLoss } from '../../model/coach/undo.ts';
import type { Game } from '../../model/game.ts';
import type { Position } from '../../model/solver/position.ts';
import { isOver } from '../../model/status.ts';
import { element } from '../../view/dom.ts';
import { ChancesView } from '../../view/solver/chances.ts';
import type { App } from '../app/app.ts';
import { solver } from './client.ts';
import { tell } from './failure.ts';

/** The old figures stay this long, so that the board does not flicker at each move. */
const STALE_MS = 300;

/**
 * Keeps the chances on the board while it is subscribed to. They go at the end of the game, to
 * show the mines, and never pass to a new game, which they would make practice unasked.
 */
export function showChances(app: App): Observable<unknown> {
  const { session, messages } = app;
  const view = new ChancesView((cell) => app.game.board.elementOf(cell));
  const isReview = session.game.status === 'lost';
  const studied = isReview ? beforeLoss(session.game) : session.game;
  const legend = element('span', {}, legendFor(studied));
  // After a loss the note holds the verdict, which is worth more.
  if (isReview) messages.announce('Showing the chances as they were before the fatal move.');
  else messages.say(legend);

  return momentsOf(session).pipe(
    untilNewGame(session),
    takeWhile(() => !isOver(studied.status)),
    map((game) => (game && !isProtected(studied) ? positionOf(studied) : null)),
    // A flag changes nothing that the solver sees.
    distinctUntilChanged((a, b) => a?.view.join() === b?.view.join()),
    switchMap((position) => (position ? chancesIn(app, position) : of(null))),
    tap((chances) => (chances ? view.show(chances.flat()) : view.clear())),
    finalize(() => {
      view.clear();
      legend.remove();
    }),
  );
}

/** The chances, with a null first if they are slow to come, and in their place if they fail. */
function chancesIn(app: App, position: Position): Observable<(number | null)[][] | null> {
  return solver.ask('mineProbabilities', position).pipe(
    catchError((error: Error) => {
      tell(app, error);
      return of(null);
    }),
    startWith(null),
    // The answer ends the stream, and so is let through at once.
    debounceTime(STALE_MS),
  );
}

function legendFor(game: Game): string {
  const when = isProtected(game) ? 'Once you open a cell, each' : 'Each';
  return `${when} covered cell shows its chance of a mine, in per cent.`;
}
