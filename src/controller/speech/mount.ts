import { map, merge, skip, switchMap, takeUntil, withLatestFrom, type Subscription } from 'rxjs';
import { afterPaint } from '../../view/shared/page.ts';
import { phraseOfBoard, phraseOfTurn } from '../../view/speech/phrases.ts';
import type { Services } from '../services/services.ts';

/** One short announcement for each move, and one for each new game. The clock never speaks. */
export function mountSpeech({ session, messages, watch }: Services): Subscription {
  const ofMove$ = session.game$.pipe(
    switchMap((game) =>
      game.turn$.pipe(
        withLatestFrom(game.minesLeft$, (turn, left) => phraseOfTurn(turn, game, left)),
      ),
    ),
  );
  // The page's first board is not announced.
  const ofBoard$ = session.game$.pipe(skip(1), map(phraseOfBoard));
  return watch('phrase$', merge(ofMove$, ofBoard$))
    .pipe(
      // The move is painted first. Anything that is announced meanwhile takes the phrase's place.
      switchMap((phrase) =>
        afterPaint().pipe(
          map(() => phrase),
          takeUntil(messages.announced$),
        ),
      ),
    )
    .subscribe((phrase) => messages.announce(phrase));
}
