// The ways into a practice game: taking help, and opening a board whose mines are known.
import { of, switchMap, take, tap, type Observable } from 'rxjs';
import type { GivenBoard } from '../../model/formats/mines.ts';
import { givenGame } from '../../model/shared/given-game.ts';
import type { Details, OpenGame } from '../../model/shared/open-games.ts';
import { setupOf, type Settings } from '../../model/shared/preferences.ts';
import { isRanked } from '../../model/shared/what-counts.ts';
import type { Confirmation } from '../../view/shared/dialog.ts';
import { ask } from './ask-first.ts';
import { isAtStake } from './games.ts';
import type { Services } from './services.ts';

/** Asks, and opens a board whose mines are known, as practice. */
export function openBoard(
  board: GivenBoard,
  details: Details | undefined,
  { games, inputs, settings }: Services,
): Observable<void> {
  const { rules } = setupOf({ ...settings.values, mode: 'classic' });
  const start = board.start ?? undefined;
  return games
    .confirmLeaving()
    .pipe(tap(() => games.open(givenGame(board, inputs, rules), { ...details, start })));
}

/** Comes before any help or view of hidden state: it asks, makes the game practice, and emits. */
export function confirmPractice(services: Services, hasAgreed = false): Observable<void> {
  const { games, settings } = services;
  const giveUp = (open: OpenGame): Observable<void> =>
    ask(questionBeforeHelp(open, hasAgreed, settings), services).pipe(
      tap(() => games.update(open.game, { standing: 'practice' })),
    );
  return games.current$.pipe(
    take(1),
    switchMap((open) => (isAtStake(open) ? giveUp(open) : of(undefined))),
  );
}

/** A rank or a daily attempt is always worth a question. For other games it can be switched off. */
function questionBeforeHelp(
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
