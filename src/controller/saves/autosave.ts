import { Subject } from 'rxjs';
import type { Game } from '../../model/game.ts';
import type { SavedGame } from '../../model/records/saved-game.ts';
import type { Games } from '../services/games.ts';
import type { Services } from '../services/services.ts';
import { attempt, type LocalStore } from '../services/storage/local-store.ts';
import { keyOf, newId } from '../services/storage/storage.ts';

const PAGE_KEY = 'marblesweeper/page';

/** Writes games to localStorage as they are played, and holds them for the lazily loaded database. */
export class Autosave {
  /** This load of the page. */
  readonly page = newId();
  /** The load that came before it in this tab, or in the tab of which this is a duplicate. */
  readonly previousPage = attempt(() => sessionStorage.getItem(PAGE_KEY));
  /** A resumed game is given its old id here before it is played on. */
  readonly ids = new WeakMap<Game, string>();
  /** The newest save of each game, until the database takes it. */
  readonly waiting = new Map<Game, SavedGame>();

  readonly #written = new Subject<Game>();
  readonly written$ = this.#written.asObservable();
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
    const extras = { name, seed, waiting, start: this.#games.startOf(game) };
    const saved: SavedGame = { version: 1, id, page, state, savedAt, elapsedMs, record, ...extras };
    const isStored = this.#store.set(keyOf(saved), saved);
    // The save before this one would bring a lost game back to life.
    if (!isStored && state === 'closed') this.#store.remove(keyOf(saved));
    this.waiting.set(game, saved);
    this.#written.next(game);
  }

  /** The state of each stored game, read without the code that parses them. */
  storedStates(): unknown[] {
    return this.#store
      .keys()
      .map((key) => (this.#store.get(key) as Partial<SavedGame> | null)?.state);
  }
}
