import type { Game } from '../../../model/game.ts';
import { entryOf } from '../../../model/records/history-entry.ts';
import { replay } from '../../../model/records/replay.ts';
import { byProgress, parseSavedGame, type SavedGame } from '../../../model/records/saved-game.ts';
import { openAsyncStore, withTimeout, type AsyncStore } from './async-store.ts';
import type { GameHistory } from './history.ts';
import type { LocalStore } from './local-store.ts';
import type { Quarantine } from './quarantine.ts';
import { keyOf, type BrowserStorage } from './storage.ts';

const TIMEOUT_MS = 5000;

/**
 * Games that are not in the history yet. Each is stored twice. The copy in localStorage survives a
 * page that closes in the middle of a move. The one in IndexedDB survives a browser that is killed,
 * which can cost localStorage its last seconds.
 */
export class SavedGames {
  readonly #storage: BrowserStorage;
  readonly #durable: AsyncStore;
  readonly #history: GameHistory;
  readonly #quarantine: Quarantine;

  constructor(storage: BrowserStorage, history: GameHistory, quarantine: Quarantine) {
    this.#storage = storage;
    this.#durable = openAsyncStore('drafts', storage);
    this.#history = history;
    this.#quarantine = quarantine;
  }

  /** The better copy of every page's games. If IndexedDB times out, localStorage alone is read. */
  async readAll(timeoutMs = TIMEOUT_MS): Promise<SavedGame[]> {
    const copies = await Promise.all([
      this.#readIn(this.#storage.savedGames, timeoutMs),
      withTimeout(timeoutMs, this.#readIn(this.#durable, timeoutMs)).catch(() => []),
    ]);
    const worstFirst = copies.flat().sort(byProgress).reverse();
    return [...new Map(worstFirst.map((saved) => [keyOf(saved), saved])).values()];
  }

  writeDurable(saved: SavedGame): Promise<void> {
    return this.#durable.set(keyOf(saved), saved);
  }

  removeDurable(saved: SavedGame): Promise<void> {
    return this.#durable.remove(keyOf(saved));
  }

  /** Removes both copies. */
  remove(saved: SavedGame): Promise<void> {
    this.#storage.savedGames.remove(keyOf(saved));
    return this.removeDurable(saved);
  }

  /** A game that is not over goes in as abandoned. This can safely be done twice. */
  async moveToHistory(saved: SavedGame, game: Game = replay(saved.record)): Promise<void> {
    const { savedGames: local, preferences } = this.#storage;
    const entry = entryOf(saved, game, saved.name ?? preferences.lastName());
    if (entry && !saved.isFiled) await this.#history.add(entry);
    if (entry && saved.name !== undefined) await this.#history.rename(entry.id, entry.name);
    await this.removeDurable(saved);
    // The winner may have typed a name meanwhile, and that save has yet to be moved.
    const { savedAt = 0 } = (local.get(keyOf(saved)) ?? {}) as Partial<SavedGame>;
    if (savedAt <= saved.savedAt) local.remove(keyOf(saved));
  }

  /** Moves the games that ended just before a page closed, or while storage was failing. */
  async moveClosedToHistory(): Promise<void> {
    for (const saved of await this.readAll())
      if (saved.state === 'closed') await this.moveToHistory(saved);
  }

  async #readIn(place: AsyncStore | LocalStore, timeoutMs: number): Promise<SavedGame[]> {
    const reads = (await place.keys()).map((key) =>
      // The quarantine is in IndexedDB, which may hang.
      withTimeout(timeoutMs, this.#quarantine.read(place, key, parseSavedGame)).catch(() => null),
    );
    return (await Promise.all(reads)).filter((saved) => saved !== null);
  }
}
