import { BehaviorSubject, defer, map, merge, withLatestFrom, type Observable } from 'rxjs';
import * as v from 'valibot';
import type { Account } from '../../model/ranking/protocol.ts';
import { parserOf } from '../../model/records/stored.ts';
import { changesInOtherTabs } from '../../view/ranking/returns.ts';
import { Quarantine } from '../services/storage/quarantine.ts';
import type { BrowserStorage } from '../services/storage/storage.ts';

const STORE = 'marblesweeper/ranking';
const KEY = 'identity';
const schema = v.object({
  version: v.literal(1),
  secret: v.pipe(v.string(), v.regex(/^[\w-]{32,128}$/)),
  label: v.nullable(v.string()),
});

/** Who this browser is to the ranking. */
export interface Identity {
  /** Emits once. Each subscriber reads it afresh, because another tab may sign in. */
  readonly account$: Observable<Account>;
  readonly isSignedIn$: Observable<boolean>;
  save(account: Account): Account;
}

export function identityIn(storage: BrowserStorage): Identity {
  const store = storage.local(STORE);
  // Where storage is blocked, a player lasts as long as the page.
  const unstored = new BehaviorSubject<Account | null>(null);
  const save = (account: Account): Account => {
    unstored.next(store.set(KEY, { version: 1, ...account }) ? null : account);
    return account;
  };
  const accountAt = (moment$: Observable<unknown>): Observable<Account | null> =>
    moment$.pipe(
      withLatestFrom(
        unstored,
        (_, account) => account ?? v.parse(v.fallback(v.nullable(schema), null), store.get(KEY)),
      ),
    );
  const checked$ = defer(() => new Quarantine(storage).read(store, KEY, parserOf(schema)));
  return {
    account$: accountAt(checked$).pipe(map((account) => account ?? save(anonymousIdentity()))),
    isSignedIn$: accountAt(merge(unstored, changesInOtherTabs(STORE))).pipe(
      map((account) => typeof account?.label === 'string'),
    ),
    save,
  };
}

export function anonymousIdentity(): Account {
  const bytes = [...crypto.getRandomValues(new Uint8Array(32))];
  return { secret: bytes.map((byte) => byte.toString(16).padStart(2, '0')).join(''), label: null };
}
