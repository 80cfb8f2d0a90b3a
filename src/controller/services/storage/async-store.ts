import localforage from 'localforage';
import type { LocalStore } from './local-store.ts';
import type { BrowserStorage } from './storage.ts';

/** localforage waits for ever when IndexedDB does. A machine that is only slow answers by then. */
const TIMEOUT_MS = 20_000;

/** Plain JSON by key. When storage is full, blocked or hanging, calls reject and say why. */
export interface AsyncStore {
  /** Null if there is nothing. Whatever comes back has to be parsed. */
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown): Promise<void>;
  remove(key: string): Promise<void>;
  keys(): Promise<string[]>;
  count(): Promise<number>;
  clear(): Promise<void>;
}

/**
 * The store is in IndexedDB or, failing that, in localStorage, and opens when it is first used.
 * Each has a database to itself: adding a store to an open one would have to wait for other tabs.
 */
export function openAsyncStore(suffix: string, storage: BrowserStorage): AsyncStore {
  const name = `marblesweeper-${suffix}`;
  const fallback = storage.local(name);
  let opening: Promise<LocalForage> | undefined;
  let opensInTime: Promise<LocalForage> | undefined;

  async function use<T>(work: (store: LocalForage) => Promise<T>): Promise<T> {
    try {
      opening ??= open(name, fallback);
      opensInTime ??= withTimeout(TIMEOUT_MS, opening);
      // A store that opens late is used from then on.
      const store = await Promise.race([opening, opensInTime]);
      return await withTimeout(TIMEOUT_MS, work(store));
    } catch (cause) {
      const isFull = cause instanceof Error && cause.name === 'QuotaExceededError';
      const state = isFull ? 'full' : 'blocked or not answering';
      throw new Error(`This browser's storage is ${state}.`, { cause });
    }
  }

  return {
    // In localStorage, localforage would throw on damaged text, which has to go into quarantine.
    get: (key) =>
      use((store) => (isFallback(store) ? Promise.resolve(fallback.get(key)) : store.getItem(key))),
    set: (key, value) => use(async (store) => void (await store.setItem(key, value))),
    remove: (key) => use((store) => store.removeItem(key)),
    keys: () => use((store) => store.keys()),
    count: () => use((store) => store.length()),
    clear: () => use((store) => store.clear()),
  };
}

/** Rejects if `work` has not settled in time. The work itself goes on. */
export function withTimeout<T>(timeoutMs: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('There was no answer in time.')), timeoutMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function open(name: string, fallback: LocalStore): Promise<LocalForage> {
  const driver = [localforage.INDEXEDDB, localforage.LOCALSTORAGE];
  const store = localforage.createInstance({ name, driver });
  await store.ready();
  // What cannot be moved now stays where it is, for the next visit.
  if (!isFallback(store)) await moveIn(fallback, store).catch(() => {});
  return store;
}

/** Brings in what was stored on a visit when IndexedDB would not open. */
async function moveIn(fallback: LocalStore, store: LocalForage): Promise<void> {
  for (const key of fallback.keys()) {
    if ((await store.getItem(key)) !== null) continue;
    await store.setItem(key, fallback.get(key));
    fallback.remove(key);
  }
}

function isFallback(store: LocalForage): boolean {
  return store.driver() === localforage.LOCALSTORAGE;
}
