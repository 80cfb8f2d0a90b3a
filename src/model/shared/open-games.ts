import { BehaviorSubject } from 'rxjs';
import type { Game } from '../game.ts';
import { isUnderWay } from './what-counts.ts';

/** Why a game waits off the board. One that was given up waits only until another is begun. */
export type Waiting = 'set-aside' | 'given-up';

/** What a game counts for: best times, the daily streak alone, or nothing. */
export type Standing = 'counts' | 'daily' | 'practice';

/** What belongs to a game besides its record. It is saved with the game. */
export interface Details {
  /** The cell that its board came with. It may be solvable from no other. */
  readonly start?: number;
  /** A friend's time on its board. */
  readonly beatMs?: number;
  /** The date of which it is the daily board. */
  readonly daily?: string;
  readonly standing?: Standing;
}

export interface OpenGame extends Details {
  readonly game: Game;
}

export function detailsOf({ start, beatMs, daily, standing }: Details): Details {
  return { start, beatMs, daily, standing };
}

export type Places = ReadonlyMap<Game, Waiting | 'board'>;

/** The game on the board, and those that wait to come back. A game that is dropped is abandoned. */
export class OpenGames {
  readonly #places = new BehaviorSubject<Places>(new Map());
  /** In the order in which they came. */
  readonly places$ = this.#places.asObservable();

  get all(): Game[] {
    return [...this.#places.value.keys()];
  }

  /** The game that comes back next. */
  get next(): Game | undefined {
    return [...this.#places.value].findLast(([, place]) => place !== 'board')?.[0];
  }

  waitingOf(game: Game): Waiting | undefined {
    const place = this.#places.value.get(game);
    return place === 'board' ? undefined : place;
  }

  /** Puts a game on the board. The one that is still there is given up. */
  arrive(game: Game): void {
    const knownMines = game.practice && game.board.layout?.join();
    for (const [other, place] of this.#places.value) {
      if (other === game) continue;
      if (place === 'board') this.keep(other, 'given-up');
      // Practice on the same mines could be used to look at them.
      if (this.waitingOf(other) && other.board.layout?.join() === knownMines) other.makePractice();
    }
    this.#places.next(new Map(this.#places.value).set(game, 'board'));
  }

  /** Pauses a game and keeps it, unless it has not begun or is over. */
  keep(game: Game, as: Waiting, turn: 'next' | 'last' = 'next'): void {
    if (!isUnderWay(game)) return this.drop(game);
    if (game.status === 'playing') game.play({ kind: 'pause' });
    const others = [...this.#places.value].filter(([other]) => other !== game);
    const entry = [game, as] as const;
    this.#places.next(new Map(turn === 'next' ? [...others, entry] : [entry, ...others]));
  }

  drop(game: Game): void {
    this.#places.next(new Map([...this.#places.value].filter(([other]) => other !== game)));
  }

  dropGivenUp(): void {
    for (const [game, place] of this.#places.value) if (place === 'given-up') this.drop(game);
  }
}
