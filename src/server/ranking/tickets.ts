import { randomBytes, randomUUID } from 'node:crypto';
import { Refusal, type Ticket } from '../../model/ranking/protocol.ts';
import { dateOnTicket } from '../../model/ranking/rankings.ts';
import type { Issued } from '../../model/ranking/verdict.ts';
import { DAY_MS, weekOf } from '../../model/ranking/week.ts';
import { dateAt, LARGEST_UTC_OFFSET, msUntil } from '../../model/shared/dates.ts';
import type { Db } from './schema.ts';
import { receiptOf } from './standings.ts';

/** Long enough for a result that could not be sent on a Friday. */
const TICKET_LIFE_MS = 7 * DAY_MS;

/** So many are kept whatever their age, in case it is the clock that is wrong. */
const NEWEST_KEPT = 10_000;

export async function issueTicket(db: Db, owner: string, now: number): Promise<Ticket> {
  const ticket = { id: randomUUID(), seed: randomBytes(6).readUIntBE(0, 6) };
  await db
    .insertInto('tickets')
    .values({ ...ticket, owner, issued_at: now })
    .execute();
  return ticket;
}

/**
 * A ticket that this owner may still use. Any other is refused. `sentAt` is the sender's clock.
 * It never gets a result accepted, only kept for another try.
 */
export async function validTicket(
  db: Db,
  id: string,
  owner: string,
  now: number,
  sentAt = now,
): Promise<Issued> {
  const date = dateOnTicket(id);
  const ticket = await (date
    ? dailyTicketOf(db, date, owner, now)
    : db.selectFrom('tickets').selectAll().where('id', '=', id).executeTakeFirst());
  if (!ticket) {
    throw new Refusal('ticket-unknown', 'This ticket was not issued here, or expired long ago.');
  }
  if (ticket.owner !== owner) {
    throw new Refusal('ticket-foreign', 'This ticket was issued to someone else.');
  }
  if (ticket.result !== null) {
    const receipt = await receiptOf(db, ticket.result, weekOf(now));
    const reason = date
      ? `A first attempt at the board of ${date} has been sent already.`
      : 'This ticket has been used already.';
    throw new Refusal('ticket-used', reason, receipt);
  }
  const ageMs = now - ticket.issued_at;
  if (ageMs > TICKET_LIFE_MS) {
    if (sentAt - ticket.issued_at <= TICKET_LIFE_MS) {
      throw new Refusal(
        'clock-wrong',
        "The server's clock and this device's show different dates.",
      );
    }
    throw new Refusal(
      'ticket-expired',
      `${date ? `The ranking of ${date} closed` : 'This ticket expired'} after ${TICKET_LIFE_MS / DAY_MS} days.`,
    );
  }
  return 'date' in ticket ? { date: ticket.date, ageMs } : { seed: ticket.seed, ageMs };
}

/** Everybody is issued one as its date begins in the first time zone. */
async function dailyTicketOf(
  db: Db,
  date: string,
  owner: string,
  now: number,
): Promise<{ date: string; owner: string; issued_at: number; result: number | null }> {
  const waitMs = msUntil(date, { at: now, utcOffset: LARGEST_UTC_OFFSET });
  if (waitMs > 0) {
    throw new Refusal('clock-wrong', `By the server's clock, ${date} has not begun anywhere.`);
  }
  const used = await db
    .selectFrom('daily_attempts')
    .select('result')
    .where((row) => row.and({ date, owner }))
    .executeTakeFirst();
  return { date, owner, issued_at: now + waitMs, result: used?.result ?? null };
}

export async function useTicket(db: Db, id: string, owner: string, result: number): Promise<void> {
  const date = dateOnTicket(id);
  if (date) await db.insertInto('daily_attempts').values({ date, owner, result }).execute();
  else await db.updateTable('tickets').set({ result }).where('id', '=', id).execute();
}

/** An expired ticket is kept as long again, so that it is refused for the right reason. */
export async function dropOldTickets(db: Db, now: number, kept = NEWEST_KEPT): Promise<void> {
  const oldestKept = db
    .selectFrom('tickets')
    .select('issued_at')
    .orderBy('issued_at', 'desc')
    .limit(1)
    .offset(kept - 1);
  await db
    .deleteFrom('tickets')
    .where('issued_at', '<', now - 2 * TICKET_LIFE_MS)
    .where('issued_at', '<', oldestKept)
    .execute();
  await db
    .deleteFrom('daily_attempts')
    .where('date', '<', dateAt({ at: now - 2 * TICKET_LIFE_MS, utcOffset: 0 }))
    .execute();
}
