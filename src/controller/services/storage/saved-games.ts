import { noop } from 'rxjs';
import type { Game } from '../../../model/game.ts';
import { entryOf } from '../../../model/records/history-entry.ts';
import { replay } from '../../../model/records/replay.ts';
import { bestCopies, type SavedGame } from '../../../model/records/saved-game.ts';
import {
  MOVES_PER_WHOLE,
  tailOf,
  wholeOf,
  type LocalWrite,
} from '../../../model/records/saved-parts.ts';
import { parseWhole, withTail } from '../../../model/records/read-saved-parts.ts';
import { openAsyncStore, withTimeout, type AsyncStore } from './async-store.ts';
import type { GameHistory } from './history.ts';
import type { LocalStore } from './local-store.ts';
import type { Quarantine } from './quarantine.ts';
import { keyOf, TAIL, type BrowserStorage } from './storage.ts';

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
  /** By key, the save that this page last stored whole in IndexedDB. */
  readonly #bases = new Map<string, SavedGame>();
  /** The ids of the games that this page has moved to the history. */
  readonly #filed = new Set<string>();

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
    return bestCopies(copies.flat(), keyOf);
  }

  /** Stores a game in progress, or moves a closed one to the history. Answers whether it could. */
  async write(save: LocalWrite): Promise<boolean> {
    const { game, saved, base } = save;
    try {
      if (saved.state === 'closed') {
        const isFiled = this.#filed.has(saved.id) || this.#storage.isFiled(save) || undefined;
        await this.#moveToHistory({ ...saved, isFiled }, game);
        this.#filed.add(saved.id);
      } else {
        this.#filed.delete(saved.id);
        await this.writeDurable(saved, base);
      }
      return true;
    } catch {
      // The save in IndexedDB would bring a lost game back to life.
      if (saved.state === 'closed') await this.#removeDurable(saved).catch(noop);
      return false;
    }
  }

  /** Stores `saved` as a tail on `base`, which is stored first unless it is there already. */
  async writeDurable(saved: SavedGame, base = saved): Promise<void> {
    const key = keyOf(saved);
    if (this.#bases.get(key) !== base) {
      // A write that times out may still land, and then the earlier base is gone.
      this.#bases.delete(key);
      await this.#durable.set(key, wholeOf(base));
      if (base.record.moves.length >= MOVES_PER_WHOLE) await this.#durable.remove(key + TAIL);
      this.#bases.set(key, base);
    }
    if (saved !== base) await this.#durable.set(key + TAIL, tailOf(saved, base));
  }

  async #removeDurable(saved: SavedGame): Promise<void> {
    const key = keyOf(saved);
    this.#bases.delete(key);
    if (saved.record.moves.length >= MOVES_PER_WHOLE) await this.#durable.remove(key + TAIL);
    await this.#durable.remove(key);
  }

  /** Removes what other pages have stored of this game. */
  async removeOtherCopies({ id, page }: SavedGame): Promise<void> {
    const copies = (await this.readAll()).filter((copy) => copy.id === id && copy.page !== page);
    for (const copy of copies) this.#storage.removeSave(copy);
    await Promise.all(copies.map((copy) => this.#removeDurable(copy)));
  }

  abandon(saved: SavedGame): void {
    // Closed at once, so that it stays abandoned if the page goes before it reaches the history.
    this.#storage.savedGames.set(keyOf(saved), { ...saved, state: 'closed' });
    this.#moveToHistory(saved).catch(noop);
  }

  /** A game that is not over goes in as abandoned. This can safely be done twice. */
  async #moveToHistory(saved: SavedGame, game: Game = replay(saved.record)): Promise<void> {
    const { savedGames: local, preferences } = this.#storage;
    const entry = entryOf(saved, game, saved.name ?? preferences.lastName());
    if (entry && !saved.isFiled) await this.#history.add(entry);
    if (entry && saved.name !== undefined) await this.#history.rename(entry.id, entry.name);
    await this.#removeDurable(saved);
    // The winner may have typed a name meanwhile, and that save has yet to be moved.
    const { savedAt = 0 } = (local.get(keyOf(saved)) ?? {}) as Partial<SavedGame>;
    if (savedAt <= saved.savedAt) this.#storage.removeSave(saved);
  }

  /** Moves the games that ended just before a page closed, or while storage was failing. */
  async moveClosedToHistory(): Promise<void> {
    for (const saved of await this.readAll())
      if (saved.state === 'closed') await this.#moveToHistory(saved);
  }

  async #readIn(place: AsyncStore | LocalStore, timeoutMs: number): Promise<SavedGame[]> {
    const keys = await place.keys();
    const read = (key: string, parse: (data: unknown) => SavedGame): Promise<SavedGame | null> =>
      // The quarantine is in IndexedDB, which may hang.
      withTimeout(timeoutMs, this.#quarantine.read(place, key, parse)).catch(() => null);
    const reads = keys.map(async (key) => {
      if (key.endsWith(TAIL) && keys.includes(key.slice(0, -TAIL.length))) return null;
      // A tail whose game is gone is read as a whole, and so goes into quarantine.
      const base = await read(key, parseWhole);
      if (!base || !keys.includes(key + TAIL)) return base;
      return (await read(key + TAIL, (tail) => withTail(base, tail))) ?? base;
    });
    return (await Promise.all(reads)).filter((saved) => saved !== null);
  }
}
