import * as v from 'valibot';
import type { Account } from '../../model/ranking/protocol.ts';
import { parserOf } from '../../model/records/stored.ts';
import type { LocalStore } from '../services/storage/local-store.ts';
import { Quarantine } from '../services/storage/quarantine.ts';
import type { BrowserStorage } from '../services/storage/storage.ts';

const KEY = 'identity';
const schema = v.object({
  version: v.literal(1),
  secret: v.pipe(v.string(), v.regex(/^[\w-]{32,128}$/)),
  label: v.nullable(v.string()),
});

/** Who this browser is to the ranking. */
export class Identity {
  readonly #store: LocalStore;
  readonly #quarantine: Quarantine;
  /** Where storage is blocked, a player lasts as long as the page. */
  #unstored: Account | undefined;

  constructor(storage: BrowserStorage) {
    this.#store = storage.local('marblesweeper/ranking');
    this.#quarantine = new Quarantine(storage);
  }

  /** It is read each time, because another tab may sign in. */
  async read(): Promise<Account> {
    await this.#quarantine.read(this.#store, KEY, parserOf(schema));
    // Reading and writing in one step, so that two calls cannot each make a secret.
    const stored = this.#store.get(KEY);
    return this.#unstored ?? (v.is(schema, stored) ? stored : this.save(anonymousIdentity()));
  }

  get isSignedIn(): boolean {
    const account = this.#unstored ?? this.#store.get(KEY);
    return v.is(v.object({ label: v.string() }), account);
  }

  save(account: Account): Account {
    this.#unstored = this.#store.set(KEY, { version: 1, ...account }) ? undefined : account;
    return account;
  }
}

export function anonymousIdentity(): Account {
  const bytes = [...crypto.getRandomValues(new Uint8Array(32))];
  return { secret: bytes.map((byte) => byte.toString(16).padStart(2, '0')).join(''), label: null };
}
