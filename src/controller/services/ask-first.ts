// The questions that come before anything costs a game its standing.
import { of, switchMap, takeLast, type Observable } from 'rxjs';
import type { Session } from '../../model/session.ts';
import type { OpenGame } from '../../model/shared/open-games.ts';
import { untilNewGame } from '../../model/shared/operators.ts';
import type { Settings } from '../../model/shared/preferences.ts';
import { isRanked } from '../../model/shared/what-counts.ts';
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

/** A rank or a daily attempt is always worth a question. For other games it can be switched off. */
export function questionBeforeHelp(
  { game, standing }: OpenGame,
  hasAgreed: boolean,
  settings: Settings,
): Confirmation | null {
  const [title, action] = ['Play on as practice?', 'Make it practice'];
  if (isRanked(game)) {
    const text = 'A ranked game allows no help. This one would become practice.';
    return { title: 'Give up the rank?', text, action };
  }
  if (standing === 'daily') {
    const text =
      'With help, or with its mines on show, this daily board no longer counts for your streak.';
    return { title, text, action };
  }
  if (hasAgreed || !settings.values.askBeforeHelp) return null;
  const stopAsking = (): void => settings.change({ askBeforeHelp: false });
  return { title, text: 'With help, this game cannot set a best time.', action, stopAsking };
}
