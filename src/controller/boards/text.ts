import { finalize, first, merge, noop, switchMap, takeUntil, tap, type Observable } from 'rxjs';
import { heldClock } from '../../model/boards/held-clock.ts';
import { readBoardText } from '../../model/formats/board-text.ts';
import { Game } from '../../model/game.ts';
import { reportErrors, untilNewGame } from '../../model/shared/operators.ts';
import { setupOf } from '../../model/shared/preferences.ts';
import { sharedBoardNote } from '../../view/boards/shared.ts';
import type { Services } from '../services/services.ts';

/** Opens a board that somebody shared, and says what it is. Its clock waits for the first move. */
export function openText(text: string, services: Services): Observable<unknown> {
  const { session, settings, games, inputs, solver, messages } = services;
  const { layout, start } = readBoardText(text);
  const play = (): Observable<unknown> => {
    const clock = heldClock(inputs.now);
    const { rules } = setupOf({ ...settings.values, mode: 'classic' });
    const game = Game.fromLayout(layout, { ...inputs, now: clock.now }, rules);
    games.visit(game);
    games.openStart(start);
    const firstMove$ = game.turn$.pipe(
      first(({ move }) => 'cell' in move),
      finalize(clock.release),
    );
    if (game.status !== 'won') messages.say(sharedBoardNote(start !== null, false));
    if (game.status === 'won' || start === null) return firstMove$;
    const isNoGuess$ = solver.ask('needsNoGuess', layout, start).pipe(
      tap((isNoGuess) => isNoGuess && messages.say(sharedBoardNote(true, true))),
      takeUntil(game.turn$),
      untilNewGame(session),
      // The board plays just as well without that news.
      reportErrors(noop),
    );
    return merge(firstMove$, isNoGuess$);
  };
  return games.confirmLeaving().pipe(switchMap(play));
}
