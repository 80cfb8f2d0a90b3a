import { setImmediate } from 'node:timers/promises';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import {
  Refusal,
  type OwnName,
  type Receipt,
  type Submission,
} from '../../model/ranking/protocol.ts';
import { nameOfId } from '../../model/ranking/rankings.ts';
import { winOn } from '../../model/ranking/verdict.ts';
import { weekOf } from '../../model/ranking/week.ts';
import type { GameRecord } from '../../model/record.ts';
import type { Search } from '../../model/solver/no-guess/search.ts';
import { demote, promote, type Result } from './bests.ts';
import type { Database } from './database.ts';
import { hashOf, type Caller } from './identity.ts';
import { ALL_TIME, type Db } from './schema.ts';
import { receiptOf } from './standings.ts';
import { useTicket, validTicket } from './tickets.ts';

/** Checks a game by replaying it and, if it is a win on its ticket's board, ranks it. */
export async function accept(
  database: Database,
  caller: Caller,
  { ticket, name, record, sentAt }: Submission,
  now: number,
): Promise<Receipt | undefined> {
  const { owner } = caller;
  const issued = await database.run((db) => validTicket(db, ticket, owner, now, sentAt));
  const win = await inTurns(winOn(issued, record, sentAt !== undefined));
  const { ranking: preset, timeMs, record: played } = win;
  const packed = deflateRawSync(JSON.stringify(played), { level: 1 });
  const week = 'date' in issued ? ALL_TIME : weekOf(now);

  return database.transact(async (db) => {
    // Another request, perhaps to another server, may have used the ticket in the meantime.
    await validTicket(db, ticket, owner, now);
    const player = await enrol(db, caller, name);
    const { id } = await db
      .insertInto('results')
      .values({ player, preset, time_ms: timeMs, week, accepted_at: now, record: packed })
      .returning('id')
      .executeTakeFirstOrThrow();
    await useTicket(db, ticket, owner, id);
    await promote(db, { id, player, preset, week, timeMs });
    return receiptOf(db, id, weekOf(now));
  });
}

/** Finishes a search, and lets other requests be answered between its steps. */
async function inTurns<Found>(search: Search<Found>): Promise<Found> {
  for (let step = search.next(); ; step = search.next()) {
    if (step.done) return step.value;
    await setImmediate();
  }
}

/** A daily board's replay is only for whoever can give its `layout`, and so has nothing to spoil. */
export async function recordOf(db: Db, id: number, layout?: string): Promise<GameRecord> {
  const row = await db
    .selectFrom('results')
    .select(['record', 'preset'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) throw noSuchEntry(id);
  const record = JSON.parse(inflateRawSync(row.record).toString()) as GameRecord;
  if (nameOfId(row.preset).preset === 'daily' && layout !== record.layout?.join('-')) {
    throw new Refusal('not-played', 'This replay opens once you have played its daily board.');
  }
  return record;
}

/** Corrects the name on one of the caller's results. Needs a transaction. */
export async function rename(db: Db, caller: Caller, id: number, name: string): Promise<void> {
  const result = await readResult(db, id);
  if (result.owner !== caller.owner) throw new Refusal('not-yours', 'This entry is not yours.');
  const player = await enrol(db, caller, name);
  if (player === result.player) return;
  await db.updateTable('results').set({ player }).where('id', '=', id).execute();
  await demote(db, result.player, new Set([id]));
  await promote(db, { ...result, player });
  await forgetIfUnranked(db, result.player);
}

export async function readResult(
  db: Db,
  id: number,
): Promise<Result & { name: string; owner: string }> {
  const result = await db
    .selectFrom('results')
    .innerJoin('players', 'players.id', 'results.player')
    .select(['results.id', 'player', 'preset', 'week', 'time_ms as timeMs', 'name', 'owner'])
    .where('results.id', '=', id)
    .executeTakeFirst();
  if (!result) throw noSuchEntry(id);
  return result;
}

/** Deletes one of a player's results, or all of them, and says how many went. Needs a transaction. */
export async function deleteResults(db: Db, player: string, id?: number): Promise<number> {
  const deleted = await db
    .deleteFrom('results')
    .where((row) => row.and({ player, id }))
    .returning('id')
    .execute();
  await demote(db, player, new Set(deleted.map((result) => result.id)));
  await forgetIfUnranked(db, player);
  return deleted.length;
}

/** The names under which one browser or account has results. */
export async function namesOf(db: Db, owner: string): Promise<OwnName[]> {
  return db
    .selectFrom('players')
    .innerJoin('results', 'results.player', 'players.id')
    .select((row) => ['name', row.fn.countAll<number>().as('results')])
    .where('owner', '=', owner)
    .groupBy('name')
    .orderBy('name')
    .execute();
}

/** Deletes what one browser or account sent under these names, or under any. Needs a transaction. */
export async function deleteAllOf(db: Db, owner: string, names?: string[]): Promise<number> {
  const all = await db.selectFrom('players').selectAll().where('owner', '=', owner).execute();
  const players = all.filter(({ name }) => names?.includes(name) ?? true);
  let deleted = 0;
  for (const player of players) deleted += await deleteResults(db, player.id);
  return deleted;
}

function noSuchEntry(id: number): Refusal {
  return new Refusal('not-found', `There is no entry ${id}. It may have been deleted.`);
}

/**
 * The id of the player who goes by this name. An account is one player, under its latest name.
 * A browser may be shared, so there each name is a player.
 */
async function enrol(db: Db, { owner, isAccount }: Caller, name: string): Promise<string> {
  const id = hashOf('player', owner, isAccount ? '' : name);
  await db
    .insertInto('players')
    .values({ id, owner, name })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ name }))
    .execute();
  return id;
}

/** A player is deleted along with their last result. */
async function forgetIfUnranked(db: Db, player: string): Promise<void> {
  const results = db.selectFrom('results').select('id').where('player', '=', player);
  await db
    .deleteFrom('players')
    .where('id', '=', player)
    .where((row) => row.not(row.exists(results)))
    .execute();
}
