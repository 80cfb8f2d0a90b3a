// The questions that come before anything costs a game its standing.
import { of, switchMap, takeLast, type Observable } from 'rxjs';
import type { Session } from '../../model/session.ts';
import { untilNewGame } from '../../model/shared/operators.ts';
import type { Confirmation } from '../../view/shared/dialog.ts';
import { lazy, type Load } from './load.ts';

const importDialog = lazy(() => import('../../view/shared/dialog.ts'));

export const LEAVING_RANKED: Confirmation = {
  title: 'Leave your game?',
  text: 'A ranked game cannot be paused, so its clock runs on while you are away.',
  action: 'Leave it',
};

/** Emits if the player agrees, and at once if there is no question. A new game takes it away. */
export function ask(
  question: Confirmation | null,
  { load, session }: { load: Load; session: Session },
): Observable<void> {
  if (!question) return of(undefined);
  return load(importDialog).pipe(
    switchMap(({ askFirst }) => askFirst(question)),
    untilNewGame(session),
    // Held until the question is over, since the answer itself may start a game.
    takeLast(1),
  );
}
