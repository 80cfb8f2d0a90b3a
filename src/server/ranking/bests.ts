// Keeps `bests` and their tallies true to `results`. All of it runs inside a transaction.
import type { RankingId } from '../../model/ranking/rankings.ts';
import { ALL_TIME, type Db, type Ladder } from './schema.ts';
import { countInBuckets } from './tallies.ts';

export interface Result {
  readonly id: number;
  readonly player: string;
  readonly preset: RankingId;
  readonly week: number;
  readonly timeMs: number;
}

/** Makes a new result its player's best, on each ladder where it is. */
export async function promote(db: Db, result: Result): Promise<void> {
  const { player, preset, timeMs } = result;
  const bests = await db
    .selectFrom('bests')
    .select(['week', 'time_ms'])
    .where((row) => row.and({ player, preset }))
    .where('week', 'in', [ALL_TIME, result.week])
    .execute();
  for (const week of new Set([ALL_TIME, result.week])) {
    const former = bests.find((best) => best.week === week);
    if (former && former.time_ms <= timeMs) continue;
    if (former) await countInBuckets(db, { week, preset, timeMs: former.time_ms, players: -1 });
    await enter(db, { week, preset }, player, result);
  }
}

/** Takes a player's bests that were these deleted results, and lets the next fastest move up. */
export async function demote(db: Db, player: string, deleted: ReadonlySet<number>): Promise<void> {
  const bests = await db.selectFrom('bests').selectAll().where('player', '=', player).execute();
  for (const { week, preset, time_ms: timeMs } of bests.filter(({ result }) =>
    deleted.has(result),
  )) {
    await db
      .deleteFrom('bests')
      .where((row) => row.and({ player, preset, week }))
      .execute();
    await countInBuckets(db, { week, preset, timeMs, players: -1 });

    const next = await db
      .selectFrom('results')
      .select(['id', 'time_ms as timeMs'])
      .where((row) => row.and({ player, preset, ...(week !== ALL_TIME && { week }) }))
      .orderBy('time_ms')
      .orderBy('id')
      .limit(1)
      .executeTakeFirst();
    if (next) await enter(db, { week, preset }, player, next);
  }
}

async function enter(
  db: Db,
  ladder: Ladder,
  player: string,
  { id, timeMs }: Pick<Result, 'id' | 'timeMs'>,
): Promise<void> {
  const best = { time_ms: timeMs, result: id };
  await db
    .insertInto('bests')
    .values({ ...ladder, player, ...best })
    .onConflict((conflict) => conflict.columns(['player', 'preset', 'week']).doUpdateSet(best))
    .execute();
  await countInBuckets(db, { ...ladder, timeMs, players: 1 });
}
