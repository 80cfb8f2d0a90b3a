import { weekOf } from '../../model/ranking/week.ts';
import type { Clock } from '../../model/timer.ts';
import { dropWeeksBefore } from './bests.ts';
import type { Database } from './database.ts';
import { dropOldSessions } from './identity.ts';
import { dropOldTickets } from './tickets.ts';

const EVERY_MS = 60 * 60 * 1000;

/** Deletes what has expired, now and every hour. It resolves, with its teardown, after the first round. */
export async function startCleanup(database: Database, now: Clock): Promise<() => void> {
  const sweep = (): Promise<void> =>
    database
      .transact(async (db) => {
        await dropOldTickets(db, now());
        await dropOldSessions(db, now());
        await dropWeeksBefore(db, weekOf(now()));
      })
      // The database has logged why, and the next round makes up for this one.
      .catch(() => {});
  await sweep();
  const timer = setInterval(() => void sweep(), EVERY_MS);
  return () => clearInterval(timer);
}
