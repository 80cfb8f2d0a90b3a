import { filter, noop, switchMap, take, takeUntil, tap, type Observable } from 'rxjs';
import { readBoardText } from '../../model/formats/board-text.ts';
import { reportErrors, untilNewGame } from '../../model/shared/operators.ts';
import { rivalInLink } from '../../model/shared/rival.ts';
import { sharedBoardNote } from '../../view/boards/shared.ts';
import { openBoard } from '../services/practice.ts';
import type { Services } from '../services/services.ts';

/** Opens the board of `#board=…` or `#id=…`, and says what it is. */
export function openSharedBoard(link: URLSearchParams, services: Services): Observable<unknown> {
  const { session, solver, messages } = services;
  const key = link.has('id') ? 'id' : 'board';
  const { layout, start } = readBoardText(`${key}=${link.get(key)}`);
  const sayIfNoGuess = (cell: number): Observable<unknown> =>
    solver.ask('needsNoGuess', layout, cell).pipe(
      tap((isNoGuess) => isNoGuess && messages.say(sharedBoardNote(true, true))),
      takeUntil(session.turn$),
      untilNewGame(session),
      // The board plays just as well without that news.
      reportErrors(noop),
    );
  return openBoard({ layout, start }, rivalInLink(link), services).pipe(
    switchMap(() => session.game$.pipe(take(1))),
    filter(({ status }) => status !== 'won'),
    tap(() => messages.say(sharedBoardNote(start !== null, false))),
    switchMap(() => (start === null ? [] : sayIfNoGuess(start))),
  );
}
