import { Subject } from 'rxjs';
import type { Game } from '../../model/game.ts';
import type { SavedGame } from '../../model/records/saved-game.ts';
import type { Games } from '../services/games.ts';
import type { Services } from '../services/services.ts';
import { attempt, type LocalStore } from '../services/storage/local-store.ts';
import { keyOf, newId } from '../services/storage/storage.ts';

const PAGE_KEY = 'marblesweeper/page';

/** A save that the database has yet to take. */
export interface Pending {
  readonly saved: SavedGame;
  /** Whether localStorage has it meanwhile. */
  readonly isHeld: boolean;
}

/** Writes games to localStorage as they are played, and holds them for the lazily loaded database. */
export class Autosave {
  /** This load of the page. */
  readonly page = newId();
  /** The load that came before it in this tab, or in the tab of which this is a duplicate. */
  readonly previousPage = attempt(() => sessionStorage.getItem(PAGE_KEY));
  /** A resumed game is given its old id here before it is played on. */
  readonly ids = new WeakMap<Game, string>();
  /** The newest save of each game, until the database takes it. */
  readonly pending = new Map<Game, Pending>();
  /** The games that are known to have reached the history. */
  readonly filed = new WeakSet<Game>();

  readonly #written = new Subject<Game>();
  readonly written$ = this.#written.asObservable();
  /** The key under which each finished game was left in localStorage. */
  readonly #closedKeys = new WeakMap<Game, string>();
  readonly #store: LocalStore;
  readonly #games: Games;

  constructor({ storage, games }: Services) {
    this.#store = storage.savedGames;
    this.#games = games;
    attempt(() => sessionStorage.setItem(PAGE_KEY, this.page));
  }

  write(game: Game, state: SavedGame['state'], name?: string): void {
    const { record, elapsedMs } = game;
    const seed = record.layout ? undefined : game.random.seed;
    if (!record.layout && record.moves.length === 0 && seed === undefined) return;
    const id = this.ids.get(game) ?? newId();
    this.ids.set(game, id);

    const [page, savedAt] = [this.page, Date.now()];
    const waiting = this.#games.openGames.waitingOf(game);
    const isFiled = this.isFiled(game) || undefined;
    const extras = { name, seed, isFiled, waiting, start: this.#games.startOf(game) };
    const saved: SavedGame = { version: 1, id, page, state, savedAt, elapsedMs, record, ...extras };
    const isHeld = this.#store.set(keyOf(saved), saved);
    if (state === 'closed' && !this.#closedKeys.has(game)) {
      if (isHeld) this.#closedKeys.set(game, keyOf(saved));
      // The save before this one would bring a lost game back to life.
      else this.#store.remove(keyOf(saved));
    }
    this.pending.set(game, { saved, isHeld });
    this.#written.next(game);
  }

  /** Any tab may move a finished game to the history, and then takes it out of localStorage. */
  isFiled(game: Game): boolean {
    const key = this.#closedKeys.get(game);
    if (key && this.#store.get(key) === null) this.filed.add(game);
    return this.filed.has(game);
  }

  /** The state of each stored game, read without the code that parses them. */
  storedStates(): unknown[] {
    return this.#store
      .keys()
      .map((key) => (this.#store.get(key) as Partial<SavedGame> | null)?.state);
  }
}
