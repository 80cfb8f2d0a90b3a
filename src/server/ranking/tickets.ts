import { randomBytes, randomUUID } from 'node:crypto';
import { Refusal, type Ticket } from '../../model/ranking/protocol.ts';
import { DAY_MS, weekOf } from '../../model/ranking/week.ts';
import type { Db } from './schema.ts';
import { receiptOf } from './standings.ts';

/** Long enough for a result that could not be sent on a Friday. */
const TICKET_LIFE_MS = 7 * DAY_MS;

export async function issueTicket(db: Db, owner: string, now: number): Promise<Ticket> {
  const ticket = { id: randomUUID(), seed: randomBytes(6).readUIntBE(0, 6) };
  await db
    .insertInto('tickets')
    .values({ ...ticket, owner, issued_at: now })
    .execute();
  return ticket;
}

/** The seed and age of a ticket that this owner may still use. Any other is refused. */
export async function validTicket(
  db: Db,
  id: string,
  owner: string,
  now: number,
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
export async function dropOldTickets(db: Db, now: number): Promise<void> {
  await db
    .deleteFrom('tickets')
    .where('issued_at', '<', now - 2 * TICKET_LIFE_MS)
    .execute();
}
