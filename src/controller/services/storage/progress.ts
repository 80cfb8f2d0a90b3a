import { filter, map, startWith, type Observable } from 'rxjs';
import { progressStoreOf, type ProgressStore } from './progress-store.ts';
import type { BrowserStorage } from './storage.ts';

type Parse<T> = (value: unknown) => T;

/**
 * What one feature keeps of the player's progress. All of it is in the backup. Of two values under
 * one key, in two tabs or on import, the later wins, so give each fact a key of its own.
 */
export class Progress {
  /** Emits once the values that only IndexedDB has are in. Wait for it before deciding anything. */
  readonly loaded$: Observable<unknown>;
  /** Whether a value is stored nowhere. It can still be read, and is tried again. */
  readonly isUnsaved$: Observable<boolean>;
  readonly #store: ProgressStore;
  readonly #prefix: string;

  constructor(storage: BrowserStorage, feature: string) {
    this.#store = progressStoreOf(storage);
    this.#prefix = `${feature}/`;
    this.loaded$ = this.#store.loaded$;
    this.isUnsaved$ = this.#store.isUnsaved$;
  }

  /** Null if there is nothing. A value on which `parse` throws goes into quarantine. */
  get<T>(key: string, parse: Parse<T>): T | null {
    return this.#store.get(this.#prefix + key, parse);
  }

  /** Each readable value whose key starts like this, in the order of the keys. */
  all<T>(prefix: string, parse: Parse<T>): Map<string, T> {
    const keys = this.#store.keys(this.#prefix + prefix);
    const pairs = keys.map((key) => [key.slice(this.#prefix.length), this.#store.get(key, parse)]);
    return new Map(pairs.filter((pair): pair is [string, T] => pair[1] !== null));
  }

  savedAt(key: string): number | null {
    const entry = this.#store.entryAt(this.#prefix + key);
    return entry && entry.value !== null ? entry.savedAt : null;
  }

  /** The value now, and after each change to it in any tab. */
  watch<T>(key: string, parse: Parse<T>): Observable<T | null> {
    return this.#changesTo((changed) => changed === this.#prefix + key).pipe(
      map(() => this.get(key, parse)),
    );
  }

  watchAll<T>(prefix: string, parse: Parse<T>): Observable<Map<string, T>> {
    return this.#changesTo((changed) => changed.startsWith(this.#prefix + prefix)).pipe(
      map(() => this.all(prefix, parse)),
    );
  }

  set(key: string, value: unknown): void {
    this.setAll([[key, value]]);
  }

  /** Many changes as one. None is stored without those before it. Null removes a key. */
  setAll(changes: Iterable<readonly [key: string, value: unknown]>): void {
    this.#store.set([...changes].map(([key, value]) => [this.#prefix + key, value]));
  }

  remove(key: string): void {
    this.set(key, null);
  }

  #changesTo(isWanted: (key: string) => boolean): Observable<unknown> {
    return this.#store.changedKeys$.pipe(
      filter((keys) => keys.some(isWanted)),
      startWith(null),
    );
  }
}
