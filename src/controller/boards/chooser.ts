import { of, switchMap, take, type Observable } from 'rxjs';
import { refuse } from '../../model/checks.ts';
import { firstRival } from '../../model/shared/open-games.ts';
import { switchesOf } from '../../model/shared/modes.ts';
import { noGuessProblem } from '../../model/shared/presets.ts';
import { chooseBoard, type Chosen } from '../../view/boards/chooser.ts';
import { openPosition } from '../services/position.ts';
import { openBoard } from '../services/practice.ts';
import type { Services } from '../services/services.ts';

/** Opens the chooser, and emits what its choice does: start a game, or show a position. */
export function openChooser(services: Services): Observable<Observable<unknown>> {
  const { session, games } = services;
  return session.game$.pipe(
    take(1),
    switchMap(({ field, mode }) =>
      chooseBoard(field, (chosen: Chosen): Observable<Observable<unknown>> => {
        if (typeof chosen === 'string') return openPosition(chosen, 'the pasted text', services);
        if ('layout' in chosen) return of(openBoard(chosen, firstRival(chosen), services));
        if (switchesOf(mode).noGuess) refuse(noGuessProblem(chosen));
        return of(games.choose({ board: chosen }));
      }),
    ),
  );
}
