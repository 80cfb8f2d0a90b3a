// The lazily loaded half of training.
import {
  ignoreElements,
  map,
  noop,
  Observable,
  of,
  startWith,
  switchMap,
  tap,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Category } from '../../model/records/category.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { patternInLink } from '../../model/training/ladder.ts';
import { causesOf } from '../../model/training/losses.ts';
import { focusBoard } from '../../view/shared/pan.ts';
import { TrainingCard, type Card } from '../../view/training/card.ts';
import { CausesView } from '../../view/training/causes.ts';
import { openLadder } from '../../view/training/ladder.ts';
import { NO_MISTAKES_CARD, WAITING_CARD } from '../../view/training/wording.ts';
import type { Commands } from '../services/commands.ts';
import type { Services } from '../services/services.ts';
import { Answers } from './answers.ts';
import { judgedLossesOf, storedMistakesOf } from './losses.ts';
import { puzzleCardsOf } from './puzzles.ts';
import { ladderTasksOf, mistakeTasksOf, type Task } from './tasks.ts';
import { tutorialCardsOf } from './tutorial.ts';

export function openLink(
  link: URLSearchParams,
  onTutorial: () => void,
  services: Services,
): Observable<unknown> {
  if (link.has('ladder')) return showLadder(services);
  if (link.has('tutorial')) return train(() => (onTutorial(), tutorialCardsOf(services)), services);
  const pattern = patternInLink(link.get('puzzle') ?? '');
  const tasksOf = (request$: Observable<unknown>): Observable<Task | null> =>
    link.has('mistakes')
      ? mistakeTasksOf(request$, services)
      : ladderTasksOf(request$, pattern, services);
  // Each puzzle stays on the board until the next is ready.
  const cardsOf = (next$: Observable<unknown>): Observable<Card> =>
    tasksOf(next$.pipe(startWith(null))).pipe(
      switchMap((task) => (task ? puzzleCardsOf(task, services) : of(NO_MISTAKES_CARD))),
    );
  return train(cardsOf, services);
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

/** Sets the game aside and shows the cards, until the player leaves. */
function train(
  cardsOf: (next$: Observable<unknown>) => Observable<Card>,
  services: Services,
): Observable<unknown> {
  const { games, messages, board, commands } = services;
  const view = new TrainingCard();
  const training$ = new Observable((subscriber) => {
    const leave = (): void => subscriber.complete();
    const card$ = cardsOf(view.next$).pipe(
      startWith(WAITING_CARD),
      reportErrors((reason) => (messages.warn(reason), leave())),
    );
    return bindAll(
      games.setAside(leave),
      restoreFlagMode(commands),
      view.bind(card$, (text) => messages.announce(text)),
      view.ladder$.pipe(switchMap(() => showLadder(services))).subscribe(),
      view.leave$.subscribe(leave),
      () => focusBoard(board),
    );
  });
  return games.confirmLeaving().pipe(switchMap(() => training$));
}

/** The tutorial has a newcomer switch Flag mode on, and their first game should not begin in it. */
function restoreFlagMode(commands: Commands): Subscription {
  let isSwitched = false;
  return bindAll(
    commands.on('flag-mode').subscribe(() => (isSwitched = !isSwitched)),
    () => isSwitched && commands.send('flag-mode'),
  );
}

function showLadder(services: Services): Observable<never> {
  const mistakes$ = storedMistakesOf(services).pipe(
    map(({ length }) => length),
    // The count is a nicety. "Your mistakes" itself reports a failure.
    reportErrors(noop),
  );
  return new Observable(() => openLadder(new Answers(services.storage).ladder(), mistakes$));
}
