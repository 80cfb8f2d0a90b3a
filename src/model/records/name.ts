import type { Game } from '../game.ts';

/** In UTF-16 units, as a text box counts them: most emoji take two. */
export const MAX_NAME_LENGTH = 40;

/** What the winner of a game typed, each time that it is saved. Null once they leave that game. */
export interface Naming {
  readonly game: Game;
  /** Cleaned, and possibly empty. */
  readonly name: string | null;
}

/** What became of a name that was to be saved. Its game may have been erased in another tab. */
export interface NamingOutcome extends Naming {
  readonly outcome: 'saved' | 'failed' | 'erased';
}

/** A name as it is kept: one line, within the limit, and with no half of an emoji at its end. */
export function cleanName(typed: string): string {
  return typed
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim()
    .slice(0, MAX_NAME_LENGTH)
    .replace(/\p{Cs}/gu, '')
    .trim();
}
