import {
  defer,
  EMPTY,
  exhaustMap,
  filter,
  map,
  merge,
  of,
  repeat,
  share,
  switchMap,
  take,
  takeUntil,
  tap,
  using,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';
import { autoMovesOf } from '../../model/coach/auto-player.ts';
import { hintsOf } from '../../model/coach/hints.ts';
import { helpsWith, isReview, refusalOf, type Asked } from '../../model/coach/requests.ts';
import { visibleSceneOf } from '../../model/coach/visible-scene.ts';
import { isExplained } from '../../model/shared/explained.ts';
import { untilNewGame } from '../../model/shared/operators.ts';
import { pointsShowing, positionOf } from '../../model/shared/position.ts';
import { AutoPlayerView } from '../../view/coach/auto-player.ts';
import { reportSolverErrors } from '../../view/coach/errors.ts';
import { hintMessage } from '../../view/coach/wording.ts';
import { holdButton } from '../../view/shared/held-button.ts';
import { panTo } from '../../view/shared/pan.ts';
import { showOnBoard } from '../../view/shared/proof/message.ts';
import { confirmPractice } from '../services/practice.ts';
import type { Services } from '../services/services.ts';
import { showChances } from './chances.ts';
import { offerUndo, showVerdict } from './loss.ts';

type Request = Asked['request'];

/** Pairs each request with what the board shows, and hands it to its task. */
export function bindCoach(request$: Observable<Request>, services: Services): Subscription {
  const { session, stage, messages } = services;
  const autoPlayerView = new AutoPlayerView();
  const asked$ = request$.pipe(
    withLatestFrom(stage.scene$, session.game$),
    map(([request, scene, game]) => ({ request, scene, game })),
    filter(({ request, scene }) => request !== 'hint' || !isExplained(scene)),
    share(),
  );
  const on = (...wanted: Request[]): Observable<Asked> =>
    asked$.pipe(filter(({ request }) => wanted.includes(request)));

  /** Emits once help may be given. */
  const allow = (asked: Asked): Observable<unknown> => {
    const refusal = refusalOf(asked);
    if (!refusal) return helpsWith(asked.scene, asked.game) ? confirmPractice(services) : of(null);
    messages.say(refusal);
    return EMPTY;
  };
  /** Runs a task with its button held down, until that is pressed again or the task ends. */
  const switched = (
    [button, ...others]: ['chances' | 'auto-play', ...Request[]],
    task: (asked: Asked, services: Services) => Observable<unknown>,
  ): Observable<unknown> => {
    const hold = (): Subscription => holdButton(button, 'aria-pressed');
    return on(button, ...others).pipe(
      exhaustMap((asked) =>
        allow(asked).pipe(
          switchMap(() => using(hold, () => task(asked, services))),
          takeUntil(on(button)),
          untilNewGame(session),
        ),
      ),
    );
  };

  const allowedHint$ = on('hint').pipe(
    filter((asked) => !isReview(asked)),
    exhaustMap(allow),
    share(),
  );
  return merge(
    // Subscribed to by itself, because hints start over at the pause that the question causes.
    allowedHint$,
    showHints(allowedHint$, services),
    on('loss').pipe(switchMap(({ game }) => offerUndo(game, services).pipe(untilNewGame(session)))),
    merge(on('loss'), on('hint').pipe(filter(isReview))).pipe(
      exhaustMap(({ game }) => showVerdict(game, services).pipe(untilNewGame(session))),
    ),
    // A position that is opened for analysis comes with its chances.
    switched(['chances', 'analyse'], showChances),
    switched(['auto-play'], (asked) => autoPlay(asked, autoPlayerView, services)),
  ).subscribe();
}

/** Shows a hint for each press, until the board changes. Further presses step through its proof. */
function showHints(press$: Observable<unknown>, services: Services): Observable<unknown> {
  const { stage, solver, messages } = services;
  return stage.scene$.pipe(
    switchMap((scene) => {
      const advice$ = defer(() =>
        solver.ask('advise', positionOf(scene), pointsShowing(scene, 'flag')),
      );
      const options = { next$: press$, focus: 'answer' } as const;
      return hintsOf(visibleSceneOf(of(scene)), press$, advice$).pipe(
        switchMap((hint) =>
          hint ? showOnBoard(services, scene, hintMessage(scene.field, hint), options) : EMPTY,
        ),
      );
    }),
    reportSolverErrors(messages),
    // After a hint that is closed, or that failed, the next press starts again.
    take(1),
    repeat(),
  );
}

/** Plays the game, by the same way in as the player's own moves, until it is stopped. */
function autoPlay(
  { game }: Asked,
  view: AutoPlayerView,
  { session, stage, solver, layoutSources, board, messages }: Services,
): Observable<unknown> {
  const move$ = autoMovesOf(visibleSceneOf(stage.liveGame$), view.waitMs$, (live) =>
    solver.ask('plan', positionOf(live), pointsShowing(live, 'flag')),
  );
  const bindControls = (): Subscription => view.bind();
  return using(bindControls, () => move$).pipe(
    tap((move) => {
      session.play(move);
      panTo(board, game.field, move.cell);
    }),
    takeUntil(merge(view.stop$, layoutSources.layoutFailed$)),
    reportSolverErrors(messages),
  );
}
