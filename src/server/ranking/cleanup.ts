import type { Clock } from '../../model/timer.ts';
import type { Database } from './database.ts';
import { dropOldSessions } from './identity.ts';
import { dropOldTickets } from './tickets.ts';

const EVERY_MS = 60 * 60 * 1000;

/**
 * Deletes what has expired, now and every hour. It resolves, with its teardown, after the first round.
 * Past weeks' rankings stay: a clock that is wrong for a while would take this week for one.
 */
export async function startCleanup(database: Database, now: Clock): Promise<() => void> {
  const sweep = (): Promise<void> =>
    database
      .transact(async (db) => {
        await dropOldTickets(db, now());
        await dropOldSessions(db, now());
      })
      // The database has logged why, and the next round makes up for this one.
      .catch(() => {});
  await sweep();
  const timer = setInterval(() => void sweep(), EVERY_MS);
  return () => clearInterval(timer);
}
