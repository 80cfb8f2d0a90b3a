import { map, of, switchMap, tap, withLatestFrom, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Setup } from '../../model/record.ts';
import { bindBackButton, isTouchScreen, welcomeBack } from '../../view/back/back.ts';
import { focusBoard } from '../../view/shared/focus.ts';
import type { Services } from '../services/services.ts';

/** Each press of "New game". A finger slips easily, so it is asked before it leaves a ranked game. */
export function newGamesOf({ commands, games }: Services): Observable<Setup> {
  return commands.on('new-game').pipe(
    switchMap(() => (isTouchScreen() ? games.confirmLeaving() : of(null))),
    map(() => games.nextSetup()),
  );
}

/** Offers "Back to my game" while a game is set aside, or has only just been given up. */
export function mountBack({ session, games, commands, messages, board }: Services): Subscription {
  return bindAll(
    bindBackButton(games.canGoBack$),
    commands
      .on('back')
      .pipe(
        tap(() => games.back()),
        withLatestFrom(session.game$, (_, game) => welcomeBack(game)),
      )
      .subscribe((text) => {
        if (text) messages.say(text);
        focusBoard(board);
      }),
  );
}
