import { ignoreElements, map, merge, startWith, switchMap, using, type Observable } from 'rxjs';
import { STILL } from '../../model/records/replay.ts';
import { explained } from '../../model/shared/explained.ts';
import { puzzleGameOf, triesIn } from '../../model/training/puzzle-game.ts';
import { isAskedFor, tutorialStepOf } from '../../model/training/tutorial.ts';
import { showOnBoard } from '../../view/shared/proof/message.ts';
import type { Card } from '../../view/training/card.ts';
import { tutorialCard, tutorialMessage, type Cue } from '../../view/training/wording.ts';
import type { Services } from '../services/services.ts';
import { bindPuzzleGame } from './puzzles.ts';

/** The same board for everyone, so that a teacher can talk a class through it. */
const SEED = 1;

/** Reveal, flag and chord, on one small board. Only the move that is asked for is made. */
export function tutorialCardsOf(services: Services): Observable<Card> {
  const { solver, commands } = services;
  return solver.ask('makeTutorial', SEED).pipe(
    switchMap((tutorial) => {
      const game = puzzleGameOf(tutorial.puzzle, STILL, {}, isAskedFor.bind(null, tutorial));
      const cue$ = merge(
        triesIn(game).pipe(map(({ isAllowed }): Cue => (isAllowed ? 'none' : 'slip'))),
        commands.on('hint'),
      );
      const card$ = cue$.pipe(
        startWith<Cue>('none'),
        switchMap((cue) => {
          const step = tutorialStepOf(tutorial, game);
          const message = tutorialMessage(tutorial, step, cue);
          const shown$ = showOnBoard(services, game, message, { focus: 'answer' });
          return shown$.pipe(ignoreElements(), startWith(tutorialCard(step)));
        }),
      );
      return using(
        () => bindPuzzleGame(explained(game), services),
        () => card$,
      );
    }),
  );
}
