import {
  BehaviorSubject,
  catchError,
  combineLatest,
  concatMap,
  defer,
  distinctUntilChanged,
  filter,
  fromEvent,
  map,
  noop,
  of,
  retry,
  shareReplay,
  startWith,
  Subject,
  take,
  tap,
  timeout,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../../model/binding.ts';
import {
  laterOf,
  parseProgress,
  replacedOf,
  type ProgressEntry,
} from '../../../model/records/progress.ts';
import { openAsyncStore, type AsyncStore } from './async-store.ts';
import { EvictionGuard } from './eviction.ts';
import { attempt, LocalStore } from './local-store.ts';
import { Quarantine } from './quarantine.ts';
import type { BrowserStorage } from './storage.ts';

const NAME = 'marblesweeper/progress';
/** How long a page waits for IndexedDB before it goes by localStorage alone. */
const LOAD_TIMEOUT_MS = 2000;
const RETRY_MS = 5000;

/** The page's one store. It is made at the first use. */
export function progressStoreOf(storage: BrowserStorage): ProgressStore {
  return storage.openProgress(() => new ProgressStore(storage));
}

/**
 * Every feature's progress. Like a game, a value goes to localStorage at once and then to IndexedDB,
 * and is safe if either takes it. It also stays in memory, and is sent to the other tabs.
 */
export class ProgressStore {
  readonly #local = new LocalStore(NAME);
  readonly #database: AsyncStore;
  readonly #quarantine: Quarantine;
  readonly #memory = new Map<string, ProgressEntry>();
  /** The keys whose latest values IndexedDB has yet to take, in the order of their writing. */
  readonly #unstored = new Set<string>();
  /** The damaged values that have been sent to quarantine, so that none is sent twice. */
  readonly #damaged = new Set<string>();
  /** Our keys by prefix, as they were when localStorage and the memory had these sizes. */
  #listed = { sizes: '', keys: new Map<string, readonly string[]>() };
  #loading: Promise<void> | undefined;

  readonly #written = new Subject<readonly ProgressEntry[]>();
  readonly #changedKeys = new Subject<readonly string[]>();
  readonly #isFailing = new BehaviorSubject(false);

  readonly changedKeys$ = this.#changedKeys.asObservable();
  readonly loaded$ = defer(() => this.#load()).pipe(
    timeout(LOAD_TIMEOUT_MS),
    catchError(() => of(null)),
    shareReplay(1),
  );
  readonly isUnsaved$ = combineLatest([this.#isFailing, this.#written.pipe(startWith(null))]).pipe(
    map(([isFailing]) => isFailing && this.#hasUnsaved()),
    distinctUntilChanged(),
  );

  constructor(storage: BrowserStorage) {
    this.#database = openAsyncStore('progress', storage);
    this.#quarantine = new Quarantine(storage);
  }

  /** Keeps IndexedDB and the other tabs up to date, and follows them. */
  bind(): Subscription {
    const tabs = new BroadcastChannel(NAME);
    const flush$ = defer(() => this.#flush()).pipe(
      tap({ next: () => this.#isFailing.next(false), error: () => this.#isFailing.next(true) }),
      retry({ delay: RETRY_MS }),
    );
    const firstWork$ = this.#written.pipe(
      filter((entries) => entries.some(({ key }) => /^(course|assignments|training)\//.test(key))),
      take(1),
    );
    return bindAll(
      this.loaded$.subscribe(),
      this.#written
        .pipe(
          startWith(null),
          concatMap(() => flush$),
        )
        .subscribe(),
      this.#written.subscribe((entries) => tabs.postMessage(entries)),
      fromEvent<MessageEvent<ProgressEntry[]>>(tabs, 'message').subscribe(({ data }) =>
        this.#remember(data),
      ),
      firstWork$.pipe(concatMap(() => new EvictionGuard().askIfDue().catch(noop))).subscribe(),
      () => tabs.close(),
    );
  }

  /** The keys that start like this, in order. Some may have been removed. */
  keys(prefix = ''): readonly string[] {
    // Listing is slow. A key that another tab swaps for another also comes as a message.
    const sizes = `${attempt(() => localStorage.length)} ${this.#memory.size}`;
    if (sizes !== this.#listed.sizes) {
      const all = new Set([...this.#local.keys(), ...this.#memory.keys()]);
      this.#listed = { sizes, keys: new Map([['', [...all].sort()]]) };
    }
    const { keys } = this.#listed;
    if (!keys.has(prefix))
      keys.set(
        prefix,
        keys.get('')!.filter((key) => key.startsWith(prefix)),
      );
    return keys.get(prefix)!;
  }

  entryAt(key: string): ProgressEntry | undefined {
    const [local, remembered] = [this.#localAt(key), this.#memory.get(key)];
    return remembered ? laterOf(local, remembered) : local;
  }

  get<T>(key: string, parse: (value: unknown) => T): T | null {
    const entry = this.entryAt(key);
    if (!entry || entry.value === null) return null;
    return this.#parsed(
      key,
      entry,
      () => parse(entry.value),
      () => this.entryAt(key)?.savedAt === entry.savedAt && this.set([[key, null]]),
    );
  }

  /** Both stores get the changes in this order. Null removes a key. */
  set(changes: readonly (readonly [key: string, value: unknown])[]): void {
    const entries = changes.flatMap(([key, value]): ProgressEntry[] => {
      const old = this.entryAt(key);
      // Later than the value that it replaces, even if that came from a clock that is ahead.
      const savedAt = Math.max(Date.now(), (old?.savedAt ?? 0) + 1);
      return (value ?? old?.value ?? null) === null ? [] : [{ version: 1, key, savedAt, value }];
    });
    this.#write(entries);
  }

  /** Every value, stored or not, for a backup. */
  async export(): Promise<ProgressEntry[]> {
    await this.#load().catch(noop);
    const entries = this.keys().flatMap((key) => this.entryAt(key) ?? []);
    return entries.filter(({ value }) => value !== null);
  }

  /** Takes the values that are missing here, or later than those here. Returns them. */
  async import(entries: readonly ProgressEntry[]): Promise<ProgressEntry[]> {
    await this.#load().catch(noop);
    const taken = new Map<string, ProgressEntry>();
    const take = (entry: ProgressEntry): void => {
      const own = taken.get(entry.key) ?? this.entryAt(entry.key);
      const replaced = replacedOf(own, entry, Date.now());
      if (replaced && !this.entryAt(replaced.key)?.value) take(replaced);
      // A backup brings back what has been removed since.
      if (own?.value === null) taken.set(entry.key, { ...entry, savedAt: own.savedAt + 1 });
      else if (laterOf(own, entry) === entry) taken.set(entry.key, entry);
    };
    entries.filter(({ value }) => value !== null).forEach(take);
    this.#write([...taken.values()]);
    await this.#flush().catch((error: unknown) => {
      if (this.#hasUnsaved()) throw error;
    });
    return [...taken.values()];
  }

  #write(entries: readonly ProgressEntry[]): void {
    if (entries.length === 0) return;
    for (const entry of entries) {
      this.#memory.set(entry.key, entry);
      this.#unstored.delete(entry.key);
      this.#unstored.add(entry.key);
    }
    this.#writeLocal();
    this.#written.next(entries);
    this.#changedKeys.next(entries.map(({ key }) => key));
  }

  #remember(entries: readonly ProgressEntry[]): void {
    for (const entry of entries)
      this.#memory.set(entry.key, laterOf(this.#memory.get(entry.key), entry));
    this.#changedKeys.next(entries.map(({ key }) => key));
  }

  /** Reads IndexedDB, once. Nothing is written there before, since it may hold the only copy. */
  #load(): Promise<void> {
    const load = async (): Promise<void> => {
      const reads = (await this.#database.keys()).map((key) =>
        this.#quarantine.read(this.#database, key, (data) => ({ ...parseProgress(data), key })),
      );
      const stored = (await Promise.all(reads)).filter((entry) => entry !== null);
      // Where the two stores disagree, the later copy is written to both again.
      const mended = stored.flatMap((entry) => {
        const own = this.entryAt(entry.key);
        if (!own || own.savedAt === entry.savedAt) return [];
        return [replacedOf(own, entry, Date.now()) ?? [], laterOf(own, entry)].flat();
      });
      this.#remember(stored);
      this.#write(mended);
    };
    return (this.#loading ??= load().catch((error: unknown) => {
      this.#loading = undefined;
      throw error;
    }));
  }

  async #flush(): Promise<void> {
    this.#writeLocal();
    await this.#load();
    for (const key of this.#unstored) await this.#store(this.entryAt(key)!);
  }

  async #store({ key, ...stored }: ProgressEntry): Promise<void> {
    await (stored.value === null ? this.#database.remove(key) : this.#database.set(key, stored));
    if (this.entryAt(key)?.savedAt !== stored.savedAt) return;
    this.#unstored.delete(key);
    // A removal need not be marked any longer, and an older copy is of no use.
    if (stored.value === null || !this.#isInLocalStorage(key)) this.#local.remove(key);
  }

  /** It stops at a refusal, so that code is never replaced there without its earlier version. */
  #writeLocal(): void {
    for (const unstored of this.#unstored) {
      const { key, ...stored } = this.entryAt(unstored)!;
      if (!this.#isInLocalStorage(key) && !this.#local.set(key, stored)) return;
    }
  }

  #localAt(key: string): ProgressEntry | undefined {
    const data = this.#local.get(key);
    if (data === null) return undefined;
    const remove = (): unknown => this.#localAt(key) ?? this.#local.remove(key);
    const stored = this.#parsed(key, data, () => parseProgress(data), remove);
    return stored ? { ...stored, key } : undefined;
  }

  #isInLocalStorage(key: string): boolean {
    return this.#localAt(key)?.savedAt === this.entryAt(key)?.savedAt;
  }

  #hasUnsaved(): boolean {
    return [...this.#unstored].some((key) => !this.#isInLocalStorage(key));
  }

  /** Null if `parse` throws. Then `data` is copied to the quarantine, and removed after that. */
  #parsed<T>(key: string, data: unknown, parse: () => T, remove: () => unknown): T | null {
    try {
      return parse();
    } catch {
      const text = JSON.stringify([key, data]);
      if (!this.#damaged.has(text))
        void this.#quarantine.read({ get: () => data, remove }, key, parse);
      this.#damaged.add(text);
      return null;
    }
  }
}
