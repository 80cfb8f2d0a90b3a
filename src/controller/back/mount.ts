import { map, of, switchMap, type Observable, type Subscription } from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import type { Setup } from '../../model/record.ts';
import { isTouchScreen, showBackButton } from '../../view/back/back.ts';
import { focusBoard } from '../../view/shared/pan.ts';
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
    games.canGoBack$.pipe(bindLatest((can) => (can ? showBackButton() : undefined))).subscribe(),
    commands.on('back').subscribe(() => {
      games.back();
      const { status, mode, practice } = session.game;
      if (mode === 'ranked' && practice) messages.say('Your game is back, as practice.');
      else if (status === 'paused') messages.say('Your game is back, paused where you left it.');
      focusBoard(board);
    }),
  );
}
