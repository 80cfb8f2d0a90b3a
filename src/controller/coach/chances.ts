import {
  combineLatest,
  debounceTime,
  distinctUntilChanged,
  map,
  of,
  startWith,
  switchMap,
  takeWhile,
  using,
  type Observable,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { isProtected, keepsChances, type Asked } from '../../model/coach/requests.ts';
import { visibleSceneOf } from '../../model/coach/visible-scene.ts';
import { beforeLoss } from '../../model/records/undo.ts';
import { positionOf } from '../../model/shared/position.ts';
import type { Position } from '../../model/solver/position.ts';
import { bindChances, explainChances } from '../../view/coach/chances.ts';
import { reportSolverErrors } from '../../view/coach/errors.ts';
import type { Services } from '../services/services.ts';

/** The old figures stay this long, so that the board does not flicker at each move. */
const STALE_MS = 300;

/** Keeps the chances on whatever the board shows. It completes when they are no longer wanted. */
export function showChances(asked: Asked, services: Services): Observable<unknown> {
  const { stage, games, solver, board, messages } = services;
  const { game } = asked;
  const wasLost = game.status === 'lost';
  const before = wasLost ? beforeLoss(game) : game;
  if (asked.scene === game && wasLost)
    messages.announce('These are the chances before the fatal move.');

  // No figures come first if the chances are slow, and in their place if they fail.
  const chancesIn = (position: Position): Observable<(number | null)[][]> =>
    solver.ask('mineProbabilities', position).pipe(
      reportSolverErrors(messages),
      startWith([]),
      // The answer ends the stream, and so is let through at once.
      debounceTime(STALE_MS),
    );
  const scene$ = visibleSceneOf(stage.scene$);
  const chances$ = scene$.pipe(
    map((scene) =>
      scene && !isProtected(scene) ? positionOf(scene === game ? before : scene) : null,
    ),
    // A flag changes nothing that the solver sees.
    distinctUntilChanged((a, b) => a?.mines === b?.mines && a?.view.join() === b?.view.join()),
    switchMap((position) => (position ? chancesIn(position) : of([]))),
  );
  const isWanted$ = combineLatest([scene$, games.isAtStake$]).pipe(
    takeWhile(([scene, isAtStake]) => !scene || keepsChances(scene, asked, { wasLost, isAtStake })),
  );
  return using(
    () => bindAll(explainChances(messages, isProtected(asked.scene)), bindChances(board, chances$)),
    () => isWanted$,
  );
}
