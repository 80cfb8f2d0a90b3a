import type { Game } from '../game.ts';
import type { SavedGame } from './saved-game.ts';

/** A long game is stored whole once in this many moves, so that a late move costs no more. */
export const MOVES_PER_WHOLE = 100;

/** A saved game as it is stored. In version 2, a `Tail` may carry it on. */
export type Whole = Omit<SavedGame, 'version'> & { readonly version: 2 };

/** A later save, less the layout and the first `from` moves, which its `Whole` has. */
export type Tail = Whole & { readonly from: number };

/** A game, and what is to be stored of it at this moment. */
export interface Save {
  readonly game: Game;
  readonly saved: SavedGame;
}

/** A save that has been offered to localStorage. */
export interface LocalWrite extends Save {
  /** The save that is stored whole: this one, or an earlier one that its tail carries on. */
  readonly base: SavedGame;
  readonly isInLocalStorage: boolean;
}

export function wholeOf(saved: SavedGame): Whole {
  return { ...saved, version: 2 };
}

export function tailOf(saved: SavedGame, base: SavedGame): Tail {
  const from = base.record.moves.length;
  const record = { ...saved.record, layout: null, moves: saved.record.moves.slice(from) };
  return { ...wholeOf(saved), record, from };
}

/** Whether a tail on `base` will do. Once its page has gone, another tab may take `base` away. */
export function canFollow(saved: SavedGame, base: SavedGame): boolean {
  const lapOf = ({ record }: SavedGame): number =>
    Math.floor(record.moves.length / MOVES_PER_WHOLE);
  const isInPlay = saved.state === 'open' && base.state === 'open' && base.record.layout !== null;
  return isInPlay && lapOf(base) > 0 && lapOf(base) === lapOf(saved);
}
