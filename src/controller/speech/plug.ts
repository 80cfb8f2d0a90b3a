import { map, skipUntil, switchMap, timer, withLatestFrom } from 'rxjs';
import { describe } from '../../model/boards/presets.ts';
import { phraseOfTurn } from '../../view/speech/phrases.ts';
import type { App } from '../app/app.ts';

/** One short announcement for each move, and one for each new game. The clock never speaks. */
export function plugIn({ session, messages }: App): void {
  session.game$
    .pipe(
      switchMap((game) =>
        game.turn$.pipe(
          withLatestFrom(game.minesLeft$, (turn, left) => phraseOfTurn(turn, game, left)),
        ),
      ),
    )
    .subscribe((phrase) => messages.announce(phrase));

  session.game$
    .pipe(
      // The page's first board is no news.
      skipUntil(timer(0)),
      map(({ field, status }) => `${status === 'ready' ? 'Ready' : 'Board'}: ${describe(field)}`),
    )
    .subscribe((phrase) => messages.announce(phrase));
}
