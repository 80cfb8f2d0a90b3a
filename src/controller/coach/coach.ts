import {
  defer,
  EMPTY,
  exhaustMap,
  filter,
  merge,
  of,
  partition,
  take,
  repeat,
  share,
  switchMap,
  takeUntil,
  tap,
  using,
  type Observable,
  type Subscription,
} from 'rxjs';
import { autoMovesOf } from '../../model/coach/auto-player.ts';
import { hintsOf } from '../../model/coach/hints.ts';
import { answerTo, helpsWith, visibleSceneOf, type Help } from '../../model/coach/visible-scene.ts';
import { isExplained } from '../../model/shared/explained.ts';
import { pointsShowing, positionOf } from '../../model/shared/position.ts';
import { toggle, untilNewGame } from '../../model/shared/operators.ts';
import { AutoPlayerView } from '../../view/coach/auto-player.ts';
import { areChancesOn } from '../../view/coach/chances.ts';
import { reportSolverErrors } from '../../view/coach/errors.ts';
import { hintMessage } from '../../view/coach/wording.ts';
import { holdButton } from '../../view/shared/page.ts';
import { panTo } from '../../view/shared/pan.ts';
import { showOnBoard } from '../../view/shared/proof/message.ts';
import type { Services } from '../services/services.ts';
import { showChances } from './chances.ts';
import { offerUndo, showVerdict } from './loss.ts';

type Request = Help | 'loss' | 'analyse';

/** Decides what each request means as the game stands, and hands it on. */
export function bindCoach(request$: Observable<Request>, services: Services): Subscription {
  const { session, stage, games, messages } = services;
  const autoPlayerView = new AutoPlayerView();
  const asked = (wanted: Request): Observable<unknown> =>
    request$.pipe(filter((request) => request === wanted));
  const answer = (help: Help): ReturnType<typeof answerTo> =>
    answerTo(help, stage.scene, session.game);

  /** Emits once help may be given. */
  const allow = (help: Help): Observable<unknown> => {
    const given = answer(help);
    if (typeof given === 'string') {
      return helpsWith(stage.scene, session.game) ? games.confirmPractice() : of(null);
    }
    messages.say(given.refusal);
    return EMPTY;
  };
  /** A task that holds its button down, until it is pressed again or the task ends. */
  const switched = (
    help: Help,
    press$: Observable<unknown>,
    task: () => Observable<unknown>,
  ): Observable<unknown> =>
    press$.pipe(
      toggle(() =>
        allow(help).pipe(
          switchMap(() => using(() => holdButton(help, 'aria-pressed'), task)),
          untilNewGame(session),
        ),
      ),
    );
  // A position that is opened for analysis comes with its chances.
  const chancesPress$ = merge(
    asked('chances'),
    asked('analyse').pipe(filter(() => !areChancesOn())),
  );

  const [review$, hint$] = partition(
    asked('hint').pipe(filter(() => !isExplained(stage.scene))),
    () => answer('hint') === 'review',
  );
  const verdict$ = defer(() => showVerdict(session.game, services));

  // Subscribed to by itself, because hints start over at the pause that the question causes.
  const allowedHint$ = hint$.pipe(
    exhaustMap(() => allow('hint')),
    share(),
  );

  return merge(
    allowedHint$,
    showHints(allowedHint$, services),
    asked('loss').pipe(switchMap(() => offerUndo(services).pipe(untilNewGame(session)))),
    merge(asked('loss'), review$).pipe(exhaustMap(() => verdict$.pipe(untilNewGame(session)))),
    switched('chances', chancesPress$, () => showChances(services)),
    switched('auto-play', asked('auto-play'), () => autoPlay(autoPlayerView, services)),
  ).subscribe();
}

/** Shows a hint for each press, until the board changes. Further presses step through its proof. */
function showHints(press$: Observable<unknown>, services: Services): Observable<unknown> {
  const { stage, solver, messages } = services;
  const advice$ = defer(() =>
    solver.ask('advise', positionOf(stage.scene), pointsShowing(stage.scene, 'flag')),
  );
  return hintsOf(visibleSceneOf(stage.scene$), press$, advice$).pipe(
    switchMap((hint) => {
      if (!hint) return EMPTY;
      const message = hintMessage(stage.scene.field, hint);
      return showOnBoard(services, stage.scene, message, { next$: press$, focus: 'answer' });
    }),
    reportSolverErrors(messages),
    // After a hint that is closed, or that failed, the next press starts again.
    take(1),
    repeat(),
  );
}

/** Plays the current game, by the same way in as the player's own moves, until it is stopped. */
function autoPlay(
  view: AutoPlayerView,
  { session, stage, solver, layoutSources, board, messages }: Services,
): Observable<unknown> {
  const move$ = autoMovesOf(visibleSceneOf(stage.liveGame$), view.waitMs$, (game) =>
    solver.ask('plan', positionOf(game), pointsShowing(game, 'flag')),
  );
  const showControls = (): Subscription => view.show();
  return using(showControls, () => move$).pipe(
    tap((move) => {
      session.play(move);
      panTo(board, session.game.field, move.cell);
    }),
    takeUntil(merge(view.stop$, layoutSources.layoutFailed$)),
    reportSolverErrors(messages),
  );
}
