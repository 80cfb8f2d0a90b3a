import {
  defer,
  EMPTY,
  exhaustMap,
  filter,
  map,
  merge,
  partition,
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
import {
  answerTo,
  pointsShowing,
  positionOf,
  visibleGameOf,
  type Help,
} from '../../model/coach/visible-game.ts';
import { bindUnlessNull, toggle, untilNewGame } from '../../model/shared/operators.ts';
import { AutoPlayerView } from '../../view/coach/auto-player.ts';
import { CoachMessageView, reportSolverErrors } from '../../view/coach/message.ts';
import { hintMessage } from '../../view/coach/wording.ts';
import { holdButton } from '../../view/shared/page.ts';
import { panTo } from '../../view/shared/pan.ts';
import type { Services } from '../services/services.ts';
import { showChances } from './chances.ts';
import { offerUndo, showVerdict } from './loss.ts';

/** Decides what each request means as the game stands, and hands it on. */
export function bindCoach(request$: Observable<Help | 'loss'>, services: Services): Subscription {
  const { session, stage, games, messages, board } = services;
  const view = new CoachMessageView(messages, board);
  const autoPlayerView = new AutoPlayerView();
  const asked = (wanted: Help | 'loss'): Observable<unknown> =>
    request$.pipe(filter((request) => request === wanted));
  const answer = (help: Help): ReturnType<typeof answerTo> =>
    answerTo(help, stage.isLive ? session.game : null);

  /** Emits once help may be given. */
  const allow = (help: Help): Observable<unknown> => {
    const given = answer(help);
    if (typeof given === 'string') return games.confirmPractice();
    messages.say(given.refusal);
    return EMPTY;
  };
  /** A task that holds its button down, until it is pressed again or the task ends. */
  const switched = (help: Help, task: () => Observable<unknown>): Observable<unknown> =>
    asked(help).pipe(
      toggle(() =>
        allow(help).pipe(
          switchMap(() => using(() => holdButton(help, 'aria-pressed'), task)),
          untilNewGame(session),
        ),
      ),
    );

  const [review$, hint$] = partition(asked('hint'), () => answer('hint') === 'review');
  const isUnfolded$ = merge(asked('loss').pipe(map(() => false)), review$.pipe(map(() => true)));

  const verdict = (isUnfolded: boolean): Observable<unknown> =>
    showVerdict(isUnfolded, view, services).pipe(untilNewGame(session));

  // Subscribed to by itself, because hints start over at the pause that the question causes.
  const allowedHint$ = hint$.pipe(
    exhaustMap(() => allow('hint')),
    share(),
  );

  return merge(
    allowedHint$,
    showHints(allowedHint$, view, services),
    asked('loss').pipe(switchMap(() => offerUndo(services).pipe(untilNewGame(session)))),
    isUnfolded$.pipe(switchMap(verdict)),
    switched('chances', () => showChances(services)),
    switched('auto-play', () => autoPlay(autoPlayerView, services)),
  ).subscribe();
}

/** Shows a hint for each press, until the game changes. */
function showHints(
  press$: Observable<unknown>,
  view: CoachMessageView,
  { session, stage, solver, messages }: Services,
): Observable<unknown> {
  const advice$ = defer(() =>
    solver.ask('advise', positionOf(session.game), pointsShowing(session.game, 'flag')),
  );
  return hintsOf(visibleGameOf(stage.liveGame$), press$, advice$).pipe(
    bindUnlessNull((hint) => view.showHint(hintMessage(session.game, hint))),
    reportSolverErrors(messages),
    // Only a press can fail, so this waits for the next one.
    repeat(),
  );
}

/** Plays the current game, by the same way in as the player's own moves, until it is stopped. */
function autoPlay(
  view: AutoPlayerView,
  { session, stage, solver, layoutSources, board, messages }: Services,
): Observable<unknown> {
  const move$ = autoMovesOf(visibleGameOf(stage.liveGame$), view.waitMs$, (game) =>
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
