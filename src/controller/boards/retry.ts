import { tap, type Observable } from 'rxjs';
import { startOf } from '../../model/records/replay.ts';
import { givenGame } from '../../model/shared/given-game.ts';
import { switchesOf } from '../../model/shared/modes.ts';
import type { OpenGame } from '../../model/shared/open-games.ts';
import { isAtStake } from '../../model/shared/what-counts.ts';
import type { Services } from '../services/services.ts';

const QUESTION = {
  title: 'Retry these mines?',
  text: 'A retry could show you the mines, so the game that you are playing would become practice.',
  action: 'Retry as practice',
};

/** The same mines again, from the cell where a no-guess or a shared board began. */
export function retry(open: OpenGame, { games, inputs }: Services): Observable<unknown> {
  const { record } = open.game;
  const { layout, rules, mode } = record;
  if (!layout) return games.choose({});
  const start = (switchesOf(mode).noGuess ? startOf(record) : open.start) ?? null;
  return games
    .confirmIf(isAtStake, QUESTION)
    .pipe(
      tap(() =>
        games.replace(givenGame({ layout, start }, inputs, rules), { start: start ?? undefined }),
      ),
    );
}
