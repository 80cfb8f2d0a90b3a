// A rank is one more than the number of better times, and counting them one by one gets slower
// with every player. So the bests are also tallied in buckets, as a clock tallies time in hours,
// minutes and seconds. The times before 2:05:07 are those in two whole hours, five whole minutes
// and seven whole seconds, however many there are.
import { sql, type RawBuilder } from 'kysely';
import type { Db, Ladder } from './schema.ts';

/** In milliseconds, widest first. Each is a multiple of the next. */
export const BUCKET_WIDTHS = [2 ** 15, 2 ** 10, 2 ** 5] as const;

/** A best time that joins a ladder (+1) or leaves it (−1). */
interface Change extends Ladder {
  readonly timeMs: number;
  readonly players: 1 | -1;
}

export async function countInBuckets(db: Db, { timeMs, ...change }: Change): Promise<void> {
  await db
    .insertInto('tallies')
    .values(
      BUCKET_WIDTHS.map((width) => ({ ...change, width, bucket: Math.floor(timeMs / width) })),
    )
    .onConflict((conflict) =>
      conflict.columns(['week', 'preset', 'width', 'bucket']).doUpdateSet((row) => ({
        players: row('tallies.players', '+', row.ref('excluded.players')),
      })),
    )
    .execute();
}

/** SQL for the rank of the row `bests` of the query around it. Of equal times, the earlier leads. */
export const RANK: RawBuilder<number> = sql.raw(
  [
    '1',
    ...BUCKET_WIDTHS.map((width, level) => {
      const wider = BUCKET_WIDTHS[level - 1];
      const first = wider ? `bests.time_ms / ${wider} * ${wider / width}` : 0;
      return tallied(width, `and bucket >= ${first} and bucket < bests.time_ms / ${width}`);
    }),
    `(select count(*) from bests as near where near.week = bests.week and near.preset = bests.preset
      and near.time_ms between bests.time_ms - bests.time_ms % ${BUCKET_WIDTHS[2]} and bests.time_ms
      and (near.time_ms < bests.time_ms or near.result < bests.result))`,
  ].join(' + '),
);

/** SQL for the number of players on the ladder of the row `bests`. */
export const PLAYERS: RawBuilder<number> = sql.raw(tallied(BUCKET_WIDTHS[0]));

function tallied(width: number, condition = ''): string {
  return `(select coalesce(sum(players), 0) from tallies
    where week = bests.week and preset = bests.preset and width = ${width} ${condition})`;
}
