import { map, merge, skip, switchMap, withLatestFrom, type Subscription } from 'rxjs';
import { bindLatest } from '../../model/binding.ts';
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
    .pipe(bindLatest((phrase) => messages.announceAfterPaint(phrase)))
    .subscribe();
}
