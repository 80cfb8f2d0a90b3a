import * as v from 'valibot';
import { parserOf } from '../../model/archive/format.ts';
import type { Account } from '../../model/ranking/protocol.ts';
import { readOrSetAside } from '../storage/aside.ts';
import { Pocket } from '../storage/pocket.ts';

const KEY = 'identity';
const pocket = new Pocket('marblesweeper/ranking');
const schema = v.object({
  version: v.literal(1),
  secret: v.pipe(v.string(), v.regex(/^[\w-]{32,128}$/)),
  label: v.nullable(v.string()),
});

/** Where storage is blocked, a player lasts as long as the page. */
let unstored: Account | undefined;

/** Who this browser is to the ranking. It is read each time, because another tab may sign in. */
export async function identity(): Promise<Account> {
  await readOrSetAside(pocket, KEY, parserOf(schema));
  // Reading and writing in one step, so that two calls cannot each make a secret.
  const stored = pocket.get(KEY);
  return unstored ?? (v.is(schema, stored) ? stored : become(stranger()));
}

export function become(account: Account): Account {
  unstored = pocket.set(KEY, { version: 1, ...account }) ? undefined : account;
  return account;
}

export function stranger(): Account {
  const bytes = [...crypto.getRandomValues(new Uint8Array(32))];
  return { secret: bytes.map((byte) => byte.toString(16).padStart(2, '0')).join(''), label: null };
}
