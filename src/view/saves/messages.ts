import type { Game } from '../../model/game.ts';
import type { SavedGame } from '../../model/records/saved-game.ts';
import type { Problem } from '../../model/saves/problems.ts';

const CAUSE = 'this browser’s storage is full, blocked or not answering.';

export const WARNINGS: Record<Problem, string> = {
  unsaved: `Marblesweeper cannot save: ${CAUSE} You can still play.`,
  unfiled: `Marblesweeper cannot save to the history: ${CAUSE} Finished games are kept until it can.`,
};

/** What is said of a stored game that is back on the board. */
export function resumedNote(game: Game, saved: SavedGame): string {
  if (game.practice && !saved.record.practice)
    return 'A ranked game cannot be paused, so yours is back as practice.';
  if (game.status === 'playing') return 'Your ranked game is back. Its clock has run on.';
  return game.status === 'paused' ? 'Your game is back, paused where you left it.' : '';
}

export const PROGRESS_UNSAVED =
  'Marblesweeper cannot save your progress: storage is full or blocked. Export a backup under Scores.';
