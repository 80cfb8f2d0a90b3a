import {
  parseProgress,
  parseProgressEntry,
  type ProgressEntry,
} from '../../../model/records/progress.ts';
import { attempt, type LocalStore } from './local-store.ts';
import { Quarantine } from './quarantine.ts';
import type { BrowserStorage } from './storage.ts';

const STORE = 'marblesweeper/progress';

/**
 * What one feature keeps of the player's progress. All of it is in the backup. Of two values under
 * one key, in two tabs or on import, the later wins, so give each fact a key of its own.
 */
export class Progress {
  readonly #store: LocalStore;
  readonly #quarantine: Quarantine;
  /** What storage would not take still holds for this visit. */
  readonly #refused = new Map<string, unknown>();

  constructor(storage: BrowserStorage, feature: string) {
    this.#store = storage.local(`${STORE}/${feature}`);
    this.#quarantine = new Quarantine(storage);
  }

  /** Null if there is nothing. A value on which `parse` throws goes into quarantine. */
  get<T>(key: string, parse: (value: unknown) => T): T | null {
    const stored = this.#refused.get(key) ?? this.#store.get(key);
    const read = (data: unknown): T => parse(parseProgress(data).value);
    try {
      return stored === null ? null : read(stored);
    } catch {
      // Removed at once, so that the key is free; put back if no copy can be kept.
      this.remove(key);
      let isCopied = false;
      const place = { get: () => stored, remove: () => void (isCopied = true) };
      void this.#quarantine
        .read(place, key, read)
        .then(() => isCopied || this.#store.get(key) !== null || this.#store.set(key, stored));
      return null;
    }
  }

  /** Each readable value whose key starts like this, in the order of the keys. */
  all<T>(prefix: string, parse: (value: unknown) => T): Map<string, T> {
    const keys = new Set([...this.#store.keys(), ...this.#refused.keys()]);
    const wanted = [...keys].filter((key) => key.startsWith(prefix)).sort();
    const pairs = wanted.map((key) => [key, this.get(key, parse)] as const);
    return new Map(pairs.filter((pair): pair is [string, T] => pair[1] !== null));
  }

  set(key: string, value: unknown): void {
    const stored = { version: 1, savedAt: Date.now(), value };
    if (this.#store.set(key, stored)) this.#refused.delete(key);
    else this.#refused.set(key, stored);
  }

  remove(key: string): void {
    this.#refused.delete(key);
    this.#store.remove(key);
  }
}

/** Every feature's progress, for a backup. A damaged value is moved into quarantine instead. */
export async function exportProgress(
  storage: BrowserStorage,
  quarantine: Quarantine,
): Promise<ProgressEntry[]> {
  const store = storage.local(STORE);
  const reads = store
    .keys()
    .map((key) =>
      quarantine.read(store, key, (data) => parseProgressEntry({ ...parseProgress(data), key })),
    );
  return (await Promise.all(reads)).filter((entry) => entry !== null);
}

/** Takes the values that are missing here, or later than those here. Returns how many. */
export function importProgress(storage: BrowserStorage, entries: readonly ProgressEntry[]): number {
  const store = storage.local(STORE);
  let taken = 0;
  for (const { key, ...arriving } of entries) {
    const own = attempt(() => parseProgress(store.get(key)));
    if (own && own.savedAt >= arriving.savedAt) continue;
    if (!store.set(key, arriving)) throw new Error("This browser's storage is full or blocked.");
    taken++;
  }
  return taken;
}
