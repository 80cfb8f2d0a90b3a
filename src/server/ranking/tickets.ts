import { randomBytes, randomUUID } from 'node:crypto';
import { Refusal, type Ticket } from '../../model/ranking/protocol.ts';
import { DAY_MS, weekOf } from '../../model/ranking/week.ts';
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
 * The seed and age of a ticket that this owner may still use. Any other is refused. `sentAt` is
 * the sender's clock. It never gets a result accepted, only kept for another try.
 */
export async function validTicket(
  db: Db,
  id: string,
  owner: string,
  now: number,
  sentAt = now,
): Promise<{ seed: number; ageMs: number }> {
  const ticket = await db.selectFrom('tickets').selectAll().where('id', '=', id).executeTakeFirst();
  if (!ticket) {
    throw new Refusal('ticket-unknown', 'This ticket was not issued here, or expired long ago.');
  }
  if (ticket.owner !== owner) {
    throw new Refusal('ticket-foreign', 'This ticket was issued to someone else.');
  }
  if (ticket.result !== null) {
    const receipt = await receiptOf(db, ticket.result, weekOf(now));
    throw new Refusal('ticket-used', 'This ticket has been used already.', receipt);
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
      `This ticket expired after ${TICKET_LIFE_MS / DAY_MS} days.`,
    );
  }
  return { seed: ticket.seed, ageMs };
}

export async function useTicket(db: Db, id: string, result: number): Promise<void> {
  await db.updateTable('tickets').set({ result }).where('id', '=', id).execute();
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
}
