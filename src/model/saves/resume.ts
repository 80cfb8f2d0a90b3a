import type { Game } from '../game.ts';
import type { SavedGame } from '../records/saved-game.ts';

/** How the page began. */
export interface PageStart {
  /** The fresh game, which a stored one may replace for as long as nobody has touched it. */
  readonly game: Game;
  readonly hasLink: boolean;
}

type PageId = string | null | undefined;

/** The games that are neither over nor `taken` by an open tab: this tab's own first, then the latest. */
export function resumable(
  saves: readonly SavedGame[],
  taken: readonly SavedGame[],
  previousPage: PageId,
): SavedGame[] {
  const barred = [...taken, ...saves.filter(({ state }) => state === 'closed')].map(({ id }) => id);
  const isOwn = ({ page }: SavedGame): number => Number(page === previousPage);
  return saves
    .filter(({ id }) => !barred.includes(id))
    .sort((a, b) => isOwn(b) - isOwn(a) || b.savedAt - a.savedAt);
}

/** What becomes of a stored game, now that it has been read. One that waits is for the next load. */
export function fateOf(
  saved: SavedGame,
  { game, hasLink }: PageStart,
  previousPage: PageId,
  liveGame: Game | null,
): 'resume' | 'abandon' | 'wait' {
  // A link would end the game at once, and one from another tab can wait for a plain visit.
  if (hasLink && saved.page !== previousPage) return 'wait';
  if (liveGame === game) return game.record.moves.length === 0 ? 'resume' : 'wait';
  return liveGame && hasLink ? 'abandon' : 'wait';
}
