import { Subject } from 'rxjs';
import type { Game } from '../../model/game.ts';
import type { SavedGame } from '../../model/records/saved-game.ts';
import { canFollow, tailOf, wholeOf } from '../../model/records/saved-parts.ts';
import { detailsOf, type OpenGame } from '../../model/shared/open-games.ts';
import type { Services } from '../services/services.ts';
import { attempt, type LocalStore } from '../services/storage/local-store.ts';
import { keyOf, newId, TAIL } from '../services/storage/storage.ts';

const PAGE_KEY = 'marblesweeper/page';

/** A save that the database has yet to take. */
export interface Pending {
  readonly saved: SavedGame;
  /** The save that is stored whole: this one, or an earlier one that its tail carries on. */
  readonly base: SavedGame;
  /** Whether localStorage has it meanwhile. */
  readonly isHeld: boolean;
}

/** Writes games to localStorage as they are played, and holds them for the lazily loaded database. */
export class Autosave {
  /** This load of the page. */
  readonly page = newId();
  /** The load that came before it in this tab, or in the tab of which this is a duplicate. */
  readonly previousPage = attempt(() => sessionStorage.getItem(PAGE_KEY));
  readonly opened = new WeakMap<Game, OpenGame>();
  /** The newest save of each game, until the database takes it. */
  readonly pending = new Map<Game, Pending>();
  /** The games that are known to have reached the history. */
  readonly filed = new WeakSet<Game>();

  readonly #written = new Subject<Game>();
  readonly written$ = this.#written.asObservable();
  /** The key under which each finished game was left in localStorage. */
  readonly #closedKeys = new WeakMap<Game, string>();
  /** The save of each game that localStorage has whole. */
  readonly #bases = new WeakMap<Game, SavedGame>();
  readonly #store: LocalStore;

  constructor({ storage }: Services) {
    this.#store = storage.savedGames;
    attempt(() => sessionStorage.setItem(PAGE_KEY, this.page));
  }

  write(game: Game, state: SavedGame['state'], name?: string): void {
    const { record, elapsedMs } = game;
    const seed = record.layout ? undefined : game.random.seed;
    if (!record.layout && record.moves.length === 0 && seed === undefined) return;
    const open = this.opened.get(game);
    if (!open) return;
    const { id, waiting } = open;

    const [page, savedAt] = [this.page, Date.now()];
    const isFiled = this.isFiled(game) || undefined;
    const extras = { name, seed, isFiled, waiting, ...detailsOf(open) };
    const saved: SavedGame = { version: 1, id, page, state, savedAt, elapsedMs, record, ...extras };
    const pending = this.#hold(game, saved);
    if (state === 'closed' && !this.#closedKeys.has(game)) {
      if (pending.isHeld) this.#closedKeys.set(game, keyOf(saved));
      // The save before this one would bring a lost game back to life.
      else for (const key of [keyOf(saved) + TAIL, keyOf(saved)]) this.#store.remove(key);
    }
    this.pending.set(game, pending);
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

  #hold(game: Game, saved: SavedGame): Pending {
    const [store, key, base] = [this.#store, keyOf(saved), this.#bases.get(game)];
    // The site's data can be cleared in the middle of a game.
    if (base && canFollow(saved, base) && store.has(key))
      return { saved, base, isHeld: store.set(key + TAIL, tailOf(saved, base)) };
    const isHeld = store.set(key, wholeOf(saved));
    if (isHeld) {
      store.remove(key + TAIL);
      this.#bases.set(game, saved);
    }
    return { saved, base: saved, isHeld };
  }
}
