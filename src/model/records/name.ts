import type { Game } from '../game.ts';

/** In code points, for the page and the ranking alike. */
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

/** As much of a name as the limit allows. */
export function clipName(name: string): string {
  return [...name.slice(0, 2 * MAX_NAME_LENGTH)].slice(0, MAX_NAME_LENGTH).join('');
}

/** A name as it is kept: one line, within the limit, and with no half of an emoji. */
export function cleanName(typed: string): string {
  return clipName(
    typed
      .replace(/\p{Cs}/gu, '')
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .trim(),
  ).trim();
}
