import { inRows } from '../../../model/grid.ts';
import { categoryOf, sameCategory, type Category } from '../../../model/records/category.ts';
import { parseEntry, reconcile, type HistoryEntry } from '../../../model/records/history-entry.ts';
import {
  EMPTY_SUMMARY,
  gamesIn,
  parseSummary,
  SUMMARY_VERSION,
  summaryRowOf,
  withName,
  withRows,
  type Summary,
} from '../../../model/records/summary.ts';
import { openAsyncStore, type AsyncStore } from './async-store.ts';
import type { Locks } from './locks.ts';
import type { Quarantine } from './quarantine.ts';
import type { BrowserStorage } from './storage.ts';

const SUMMARY = 'summary';
/** How many games are read or written at a time. */
const BATCH = 100;
/** How many of the latest and the best games are read to check the summary. */
const SPOT_CHECKS = 100;

/** Finished games. Each has a key of its own, so that tabs cannot overwrite each other. */
export class GameHistory {
  readonly #games: AsyncStore;
  /** Holds the summary, which can always be made again from the games. */
  readonly #cache: AsyncStore;
  readonly #locks: Locks;
  readonly #quarantine: Quarantine;

  constructor(storage: BrowserStorage, quarantine: Quarantine) {
    this.#games = openAsyncStore('games', storage);
    this.#cache = openAsyncStore('cache', storage);
    this.#locks = storage.locks;
    this.#quarantine = quarantine;
  }

  read(id: string): Promise<HistoryEntry | null> {
    return this.#quarantine.read(this.#games, id, (data) => {
      const entry = parseEntry(data);
      if (entry.id !== id) throw new RangeError('It is stored under the key of another game.');
      return entry;
    });
  }

  /** Newest first. */
  async readIds(): Promise<string[]> {
    return (await this.#games.keys()).sort().reverse();
  }

  /** Up to `count` games, newest first, from place `first` on. It reads no other game. */
  async readPage(first: number, count: number): Promise<HistoryEntry[]> {
    const { newest = [] } = await this.readSummary();
    const ids = first + count <= newest.length ? newest : await this.readIds();
    return this.readEach((entry) => entry, ids.slice(first, first + count));
  }

  /** What `pick` takes from each of these games, or from all. Only a batch is in memory at once. */
  async readEach<T>(pick: (entry: HistoryEntry) => T, ids?: string[]): Promise<T[]> {
    const picked: T[] = [];
    for (const batch of inRows(ids ?? (await this.readIds()), BATCH)) {
      for (const entry of await Promise.all(batch.map((id) => this.read(id))))
        if (entry) picked.push(pick(entry));
    }
    return picked;
  }

  async readSummary(): Promise<Summary> {
    return (await this.#cachedSummary()) ?? this.#exclusively(() => this.#currentSummary());
  }

  /** The summary, made again if it is of an older version, or if a crash has left it miscounting. */
  checkSummary(): Promise<Summary> {
    return this.#exclusively(async () => {
      // Reading a game moves it into quarantine if it is damaged. To read them all would not scale.
      const { latest = [], tallies = [] } = (await this.#cachedSummary()) ?? {};
      const best = tallies.flatMap((tally) => tally.best.map(({ id }) => id));
      await this.readEach(() => null, [...new Set([...latest, ...best])].slice(0, SPOT_CHECKS));

      const [summary, count] = await Promise.all([this.#cachedSummary(), this.#games.count()]);
      const isRight = summary?.version === SUMMARY_VERSION && gamesIn(summary.tallies) === count;
      return isRight ? summary : this.#summarise();
    });
  }

  /** Adds a game. Adding it again changes nothing. */
  add(arriving: HistoryEntry): Promise<void> {
    return this.#exclusively(async () => {
      const change = await this.#changeFor(arriving);
      if (!change) return;
      // The summary goes first: it knows a game that comes again, if the page closes between the two.
      if (change.isNew) {
        const summary = withRows(await this.#currentSummary(), [summaryRowOf(change.entry)]);
        await this.#cache.set(SUMMARY, summary);
      } else {
        await this.#cache.remove(SUMMARY);
      }
      await this.#games.set(change.entry.id, change.entry);
    });
  }

  /** Adds many games, and returns how many of them were new. */
  merge(entries: readonly HistoryEntry[]): Promise<number> {
    return this.#exclusively(async () => {
      let added = 0;
      // Two with one id must meet each other in the store, not race in a batch.
      const unique = new Set(new Map(entries.map((entry) => [entry.id, entry])).values());
      const repeats = entries.filter((entry) => !unique.has(entry));
      for (const batch of [...inRows([...unique], BATCH), ...inRows(repeats, 1)]) {
        const found = await Promise.all(batch.map((entry) => this.#changeFor(entry)));
        const changes = found.filter((change) => change !== null);
        if (changes.length > 0) await this.#cache.remove(SUMMARY);
        await Promise.all(changes.map(({ entry }) => this.#games.set(entry.id, entry)));
        added += changes.filter(({ isNew }) => isNew).length;
      }
      return added;
    });
  }

  rename(id: string, name: string): Promise<void> {
    return this.#exclusively(async () => {
      const entry = await this.read(id);
      if (!entry) return;
      await this.#games.set(id, { ...entry, name });
      await this.#cache.set(SUMMARY, withName(await this.#currentSummary(), id, name));
    });
  }

  /** Erases the games of one category, or all games. */
  erase(category: Category | 'all'): Promise<void> {
    return this.#exclusively(async () => {
      await this.#cache.remove(SUMMARY);
      if (category === 'all') return this.#games.clear();
      const all = await this.readEach(({ id, record }) => ({ id, of: categoryOf(record) }));
      const matching = all.filter(({ of }) => sameCategory(of, category));
      for (const batch of inRows(matching, BATCH)) {
        await Promise.all(batch.map(({ id }) => this.#games.remove(id)));
      }
    });
  }

  async #changeFor(
    arriving: HistoryEntry,
  ): Promise<{ entry: HistoryEntry; isNew: boolean } | null> {
    if ((await this.#games.get(arriving.id)) === null) return { entry: arriving, isNew: true };
    const stored = await this.read(arriving.id);
    if (!stored) {
      if ((await this.#games.get(arriving.id)) === null) return { entry: arriving, isNew: false };
      throw new Error('An unreadable game is in the way, and could not be set aside.');
    }
    const entry = reconcile(stored, arriving);
    if (!entry) return null;
    return entry.id === stored.id ? { entry, isNew: false } : this.#changeFor(entry);
  }

  #cachedSummary(): Promise<Summary | null> {
    return this.#quarantine.read(this.#cache, SUMMARY, parseSummary);
  }

  async #currentSummary(): Promise<Summary> {
    return (await this.#cachedSummary()) ?? this.#summarise();
  }

  async #summarise(): Promise<Summary> {
    const summary = withRows(EMPTY_SUMMARY, await this.readEach(summaryRowOf));
    // A store that is full can still be read.
    await this.#cache.set(SUMMARY, summary).catch(() => {});
    return summary;
  }

  #exclusively<T>(work: () => Promise<T>): Promise<T> {
    return this.#locks.exclusively('history', work);
  }
}
