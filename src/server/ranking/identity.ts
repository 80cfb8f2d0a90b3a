import { createHash, randomBytes } from 'node:crypto';
import { DAY_MS } from '../../model/ranking/week.ts';
import type { Db } from './schema.ts';

export const SESSION_LIFE_MS = 90 * DAY_MS;

/** Whoever sent a request. */
export interface Caller {
  /** A hash of the browser's secret, or of the account. Neither is stored. */
  readonly owner: string;
  readonly isAccount: boolean;
}

/** The secret in an Authorization header, if it is long enough to be one. */
export function secretIn(header = ''): string | undefined {
  return /^Bearer ([\w-]{32,128})$/i.exec(header)?.[1];
}

export function browserOf(secret: string): Caller {
  return { owner: hashOf('browser', secret), isAccount: false };
}

/** Signs an account in, and gives the secret that stands for it from now on. */
export async function openSession(
  db: Db,
  issuer: string,
  subject: string,
  now: number,
): Promise<string> {
  const secret = randomBytes(32).toString('base64url');
  await db
    .insertInto('sessions')
    .values({
      id: hashOf('session', secret),
      owner: hashOf('account', issuer, subject),
      issued_at: now,
    })
    .execute();
  return secret;
}

export async function accountOf(db: Db, secret: string, now: number): Promise<Caller | undefined> {
  const session = await db
    .selectFrom('sessions')
    .select('owner')
    .where('id', '=', hashOf('session', secret))
    .where('issued_at', '>=', now - SESSION_LIFE_MS)
    .executeTakeFirst();
  return session && { owner: session.owner, isAccount: true };
}

export async function closeSession(db: Db, secret: string): Promise<void> {
  await db.deleteFrom('sessions').where('id', '=', hashOf('session', secret)).execute();
}

export async function dropOldSessions(db: Db, now: number): Promise<void> {
  await db
    .deleteFrom('sessions')
    .where('issued_at', '<', now - SESSION_LIFE_MS)
    .execute();
}

export function hashOf(...parts: string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);
}
