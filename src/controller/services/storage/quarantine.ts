import { noop } from 'rxjs';
import { parseQuarantined, type Quarantined } from '../../../model/records/quarantined.ts';
import { reasonOf } from '../../../model/records/stored.ts';
import { openAsyncStore, type AsyncStore } from './async-store.ts';
import { attempt, type LocalStore } from './local-store.ts';
import { newId, type BrowserStorage } from './storage.ts';

/** Keeps stored values that cannot be read, for a newer release or for repair by hand. */
export class Quarantine {
  readonly store: AsyncStore;
  readonly #storage: BrowserStorage;

  constructor(storage: BrowserStorage) {
    this.#storage = storage;
    this.store = openAsyncStore('aside', storage);
  }

  async readAll(): Promise<Quarantined[]> {
    const keys = await this.store.keys();
    const values = await Promise.all(
      keys.map((key) => this.read(this.store, key, parseQuarantined)),
    );
    return values.filter((value) => value !== null);
  }

  /** Reads and parses one value. One that fails is moved into quarantine, and reads as null. */
  async read<T>(
    place: Pick<AsyncStore | LocalStore, 'get' | 'remove'>,
    key: string,
    parse: (data: unknown) => T,
  ): Promise<T | null> {
    const data = await place.get(key);
    if (data === null) return null;
    try {
      return parse(data);
    } catch (error) {
      const text = typeof data === 'string' ? data : attempt(() => JSON.stringify(data));
      const reason = reasonOf(error);
      const copy: Quarantined = { version: 1, id: newId(), key, reason, text: text ?? '' };
      this.#storage.reportQuarantined(copy);
      // Unless its copy is safe, it stays where it is.
      if (text !== undefined)
        await this.store.set(copy.id, copy).then(() => place.remove(key), noop);
      return null;
    }
  }
}

export function describeQuarantined({ reason }: Quarantined): string {
  return `A stored entry could not be read and was set aside; the rest is unharmed. ${reason}`;
}
