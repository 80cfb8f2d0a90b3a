// The lazily loaded half of training.
import {
  ignoreElements,
  map,
  merge,
  noop,
  Observable,
  startWith,
  Subject,
  switchMap,
  takeUntil,
  tap,
  using,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Category } from '../../model/records/category.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { patternInLink } from '../../model/training/ladder.ts';
import { causesOf, mistakesOf } from '../../model/training/losses.ts';
import { focusBoard } from '../../view/shared/pan.ts';
import { TrainingCard } from '../../view/training/card.ts';
import { CausesView } from '../../view/training/causes.ts';
import { openLadder } from '../../view/training/ladder.ts';
import type { Commands } from '../services/commands.ts';
import type { Services } from '../services/services.ts';
import { Answers } from './answers.ts';
import { judgedLossesOf } from './losses.ts';
import { runPuzzles } from './puzzles.ts';
import { mistakeSource, puzzleSource } from './sources.ts';
import { runTutorial } from './tutorial.ts';

export function openLink(
  link: URLSearchParams,
  onTutorial: () => void,
  services: Services,
): Observable<unknown> {
  const answers = new Answers(services.storage);
  if (link.has('ladder')) return showLadder(answers, services);
  if (link.has('tutorial')) {
    return train(services, answers, (card) => (onTutorial(), runTutorial(card, services)));
  }
  const pattern = patternInLink(link.get('puzzle') ?? '');
  const next = link.has('mistakes')
    ? mistakeSource(answers, services)
    : puzzleSource(pattern, answers, services);
  return train(services, answers, (card) => runPuzzles(next, card, services));
}

/** The part of "Statistics" that says why games were lost. It fills in as they are judged. */
export function causesPage(category: Category, services: Services): Observable<Node> {
  const view = new CausesView();
  return judgedLossesOf(services).pipe(
    tap(({ losses, gamesLeft }) => view.show(causesOf(losses, category), gamesLeft)),
    reportErrors((reason) => view.showFailure(reason)),
    ignoreElements(),
    startWith(view.element),
  );
}

/** Sets the game aside while `run` has the board. */
function train(
  services: Services,
  answers: Answers,
  run: (card: TrainingCard) => Observable<unknown>,
): Observable<unknown> {
  const { games, messages, board, commands } = services;
  const card = new TrainingCard();
  const closed = new Subject<void>();
  const begin = (): Subscription =>
    bindAll(
      games.setAside(() => closed.next()),
      card.bind(),
      restoreFlagMode(commands),
      () => focusBoard(board),
    );
  const ladder$ = card.ladder$.pipe(switchMap(() => showLadder(answers, services)));
  return games.confirmLeaving().pipe(
    switchMap(() =>
      using(begin, () => merge(run(card), ladder$)).pipe(takeUntil(merge(closed, card.leave$))),
    ),
    reportErrors((reason) => messages.warn(reason)),
  );
}

/** The tutorial has a newcomer switch Flag mode on, and their first game should not begin in it. */
function restoreFlagMode(commands: Commands): Subscription {
  let isSwitched = false;
  return bindAll(
    commands.on('flag-mode').subscribe(() => (isSwitched = !isSwitched)),
    () => isSwitched && commands.send('flag-mode'),
  );
}

function showLadder(answers: Answers, services: Services): Observable<never> {
  const mistakes$ = judgedLossesOf(services).pipe(
    map(({ losses }) => mistakesOf(losses, (id) => answers.isSolved(id)).length),
    // The count is a nicety. "Your mistakes" itself reports a failure.
    reportErrors(noop),
  );
  return new Observable(() => openLadder(answers.ladder(), mistakes$));
}
