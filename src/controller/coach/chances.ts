import {
  debounceTime,
  distinctUntilChanged,
  filter,
  finalize,
  map,
  of,
  startWith,
  switchMap,
  takeUntil,
  takeWhile,
  tap,
  type Observable,
} from 'rxjs';
import { beforeLoss } from '../../model/records/undo.ts';
import { helpsWith, isProtected, visibleSceneOf } from '../../model/coach/visible-scene.ts';
import type { Scene } from '../../model/scene.ts';
import { positionOf } from '../../model/shared/position.ts';
import { isAtStake } from '../../model/shared/what-counts.ts';
import type { Position } from '../../model/solver/position.ts';
import { isOver } from '../../model/status.ts';
import { ChancesView } from '../../view/coach/chances.ts';
import { reportSolverErrors } from '../../view/coach/errors.ts';
import type { Services } from '../services/services.ts';

/** The old figures stay this long, so that the board does not flicker at each move. */
const STALE_MS = 300;

/**
 * Keeps the chances on whatever the board shows. They go at the end of the game, to show the mines,
 * and when the board comes to a game that still counts.
 */
export function showChances(services: Services): Observable<unknown> {
  const { session, stage, solver, board, messages } = services;
  const view = new ChancesView(board);
  const { game } = session;
  const askedOn = stage.scene;
  const wasOver = isOver(game.status);
  const before = game.status === 'lost' ? beforeLoss(game) : game;
  const isWelcome = (scene: Scene | null): boolean =>
    !scene || !((isAtStake(game) && helpsWith(scene, game)) || (scene === game && isEnd()));
  const isEnd = (): boolean => game.status === 'won' || (game.status === 'lost' && !wasOver);
  const retract = view.explain(messages, isProtected(stage.scene));
  if (stage.isLive && wasOver) messages.announce('These are the chances before the fatal move.');

  // A null comes first if the chances are slow, and in their place if they fail.
  const chancesIn = (position: Position): Observable<(number | null)[][] | null> =>
    solver.ask('mineProbabilities', position).pipe(
      reportSolverErrors(messages),
      startWith(null),
      // The answer ends the stream, and so is let through at once.
      debounceTime(STALE_MS),
    );

  return visibleSceneOf(stage.scene$).pipe(
    takeWhile(isWelcome),
    // Chances are not carried into any other game or puzzle: they would be help unasked.
    takeUntil(stage.scene$.pipe(filter((scene) => 'play' in scene && scene !== askedOn))),
    map((scene) =>
      scene && !isProtected(scene) ? positionOf(scene === game ? before : scene) : null,
    ),
    // A flag changes nothing that the solver sees.
    distinctUntilChanged((a, b) => a?.mines === b?.mines && a?.view.join() === b?.view.join()),
    switchMap((position) => (position ? chancesIn(position) : of(null))),
    tap((chances) => view.show(chances?.flat() ?? [])),
    finalize(() => {
      view.show([]);
      retract();
    }),
  );
}
