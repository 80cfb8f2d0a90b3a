// The lazily loaded half of training.
import { map, noop, Observable, of, startWith, switchMap, takeUntil } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Category } from '../../model/records/category.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { patternInLink } from '../../model/training/ladder.ts';
import { causesOf } from '../../model/training/losses.ts';
import { focusBoard } from '../../view/shared/focus.ts';
import { TrainingCard, type Card } from '../../view/training/card.ts';
import { causesView } from '../../view/training/causes.ts';
import { openLadder } from '../../view/training/ladder.ts';
import { NO_MISTAKES_CARD, WAITING_CARD } from '../../view/training/wording.ts';
import type { Services } from '../services/services.ts';
import { Progress } from '../services/storage/progress.ts';
import { storedLadder, type TrainingNeeds } from './answers.ts';
import { judgedLossesOf, storedMistakesOf } from './losses.ts';
import { puzzleCardsOf } from './puzzles.ts';
import { ladderTasksOf, mistakeTasksOf, type Task } from './tasks.ts';
import { tutorialCardsOf } from './tutorial.ts';

/** Runs what a link asks for, once the stored answers are in. */
export function openLink(link: URLSearchParams, services: Services): Observable<unknown> {
  const needs = { ...services, progress: new Progress(services.storage, 'training') };
  const pattern = patternInLink(link.get('puzzle') ?? '');
  const cardsOf = (next$: Observable<unknown>): Observable<Card> => {
    if (link.has('tutorial')) return tutorialCardsOf(needs);
    const request$ = next$.pipe(startWith(null));
    const task$: Observable<Task | null> = link.has('mistakes')
      ? mistakeTasksOf(request$, needs)
      : ladderTasksOf(request$, pattern, needs);
    // Each puzzle stays on the board until the next is ready.
    return task$.pipe(
      switchMap((task) => (task ? puzzleCardsOf(task, needs) : of(NO_MISTAKES_CARD))),
    );
  };
  return needs.progress.loaded$.pipe(
    takeUntil(needs.movedOn$),
    switchMap(() => (link.has('ladder') ? showLadder(needs) : train(cardsOf, needs))),
  );
}

/** The part of "Statistics" that says why games were lost. It fills in as they are judged. */
export function causesPage(category: Category, services: Services): Observable<Node> {
  return causesView(
    judgedLossesOf(services).pipe(
      map(({ losses, gamesLeft }) => ({ causes: causesOf(losses, category), gamesLeft })),
    ),
  );
}

/** Sets the game aside and shows the cards, until the player leaves. */
function train(
  cardsOf: (next$: Observable<unknown>) => Observable<Card>,
  needs: TrainingNeeds,
): Observable<unknown> {
  const { games, messages, board } = needs;
  const view = new TrainingCard();
  const training$ = new Observable((subscriber) => {
    const leave = (): void => subscriber.complete();
    const card$ = cardsOf(view.next$).pipe(
      startWith(WAITING_CARD),
      reportErrors((reason) => (messages.warn(reason), leave())),
    );
    return bindAll(
      games.cover(leave),
      view.bind(card$, (text) => messages.announce(text)),
      view.ladder$.pipe(switchMap(() => showLadder(needs))).subscribe(),
      view.leave$.subscribe(leave),
      () => focusBoard(board),
    );
  });
  return games.confirmLeaving().pipe(switchMap(() => training$));
}

function showLadder(needs: TrainingNeeds): Observable<never> {
  const mistakes$ = storedMistakesOf(needs).pipe(
    map(({ length }) => length),
    // The count is a nicety. "Your mistakes" itself reports a failure.
    reportErrors(noop),
  );
  return new Observable(() => openLadder(storedLadder(needs.progress), mistakes$));
}
