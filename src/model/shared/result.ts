import type { Game } from '../game.ts';

/** What can happen to a game's result. Each line says who sends it. */
export type GameResultEvent =
  /** The name box, at each key. */
  | { readonly kind: 'typed'; readonly game: Game; readonly name: string }
  /** The name box, for a clean name to be stored: at Save (`isAsked`), or as the winner leaves. */
  | {
      readonly kind: 'named';
      readonly game: Game;
      readonly name: string;
      readonly isAsked: boolean;
    }
  /** The saves, after each try at storing that name. */
  | {
      readonly kind: 'stored';
      readonly game: Game;
      readonly name: string;
      readonly outcome: Storing;
    }
  /** The saves, for a win that is the best on its board. */
  | { readonly kind: 'best'; readonly game: Game }
  /** The scores, when they erase the game that is on the board. */
  | { readonly kind: 'erased'; readonly game: Game };

/** A name is `erased` if another tab has erased its game. */
type Storing = 'saved' | 'failed' | 'erased';
