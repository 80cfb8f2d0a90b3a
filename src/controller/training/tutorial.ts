import { BehaviorSubject, map, startWith, switchMap, tap, type Observable } from 'rxjs';
import { PuzzleGame } from '../../model/training/puzzle-game.ts';
import { isAskedFor, TUTORIAL_MOVES } from '../../model/training/tutorial.ts';
import { showOnBoard } from '../../view/shared/proof/message.ts';
import type { TrainingCard } from '../../view/training/card.ts';
import { tutorialMessage } from '../../view/training/wording.ts';
import type { Services } from '../services/services.ts';
import { onStage } from './puzzles.ts';

/** The same board for everyone, so that a teacher can talk a class through it. */
const SEED = 1;

/** Reveal, flag and chord, on one small board. Only the move that is asked for is made. */
export function runTutorial(card: TrainingCard, services: Services): Observable<unknown> {
  return services.solver.ask('makeTutorial', SEED).pipe(
    switchMap((tutorial) => {
      const step = new BehaviorSubject(0);
      const played = new PuzzleGame(tutorial.puzzle, services.inputs, {}, (attempt) =>
        isAskedFor(tutorial, step.value, attempt),
      );
      const show = (isSlip: boolean): Observable<unknown> => {
        if (step.value === TUTORIAL_MOVES.length) played.stop();
        card.showTutorial(step.value, TUTORIAL_MOVES.length);
        return showOnBoard(services, played.game, tutorialMessage(tutorial, step.value, isSlip), {
          focus: 'answer',
        });
      };
      return onStage(played, services, () =>
        played.try$.pipe(
          tap(({ isAllowed }) => isAllowed && step.next(step.value + 1)),
          map(({ isAllowed }) => !isAllowed),
          startWith(false),
          switchMap(show),
        ),
      );
    }),
  );
}
