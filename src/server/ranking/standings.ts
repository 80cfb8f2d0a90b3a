import type { RankingEntry, Place, RankingPage, Receipt } from '../../model/ranking/protocol.ts';
import { nameOfId } from '../../model/ranking/rankings.ts';
import { ALL_TIME, type Db, type Ladder } from './schema.ts';
import { BUCKET_WIDTHS, PLAYERS, RANK } from './tallies.ts';

export const PAGE_SIZE = 20;

const ENTRY = [
  'players.name',
  'results.player',
  'bests.time_ms',
  'bests.result',
  'results.accepted_at',
] as const;

interface Row {
  readonly name: string;
  readonly player: string;
  readonly time_ms: number;
  readonly result: number;
  readonly accepted_at: number;
}

export async function pageOf(
  db: Db,
  ladder: Ladder,
  page: number,
  owner: string | null,
): Promise<RankingPage> {
  const skipped = (page - 1) * PAGE_SIZE;
  // The page is cut from the index alone, so that the rows before it are never joined.
  const cut = db
    .selectFrom('bests')
    .select(['time_ms', 'result'])
    .where((row) => row.and(ladder))
    .orderBy('time_ms')
    .orderBy('result')
    .limit(PAGE_SIZE)
    .offset(skipped);
  const rows = await db
    .selectFrom(cut.as('bests'))
    .innerJoin('results', 'results.id', 'bests.result')
    .innerJoin('players', 'players.id', 'results.player')
    .select(ENTRY)
    .orderBy('bests.time_ms')
    .orderBy('bests.result')
    .execute();
  const players = await playersOn(db, ladder);
  return {
    entries: rows.map((row, index) => entryOf(row, skipped + index + 1)),
    own: owner ? await entriesOf(db, ladder, owner) : [],
    page,
    pages: Math.max(1, Math.ceil(players / PAGE_SIZE)),
    players,
  };
}

/** Undefined for a result that has been deleted. */
export async function receiptOf(
  db: Db,
  id: number,
  thisWeek: number,
): Promise<Receipt | undefined> {
  const rows = await db
    .selectFrom('results')
    .innerJoin('players', 'players.id', 'results.player')
    .innerJoin('bests', (join) =>
      join
        .onRef('bests.player', '=', 'results.player')
        .onRef('bests.preset', '=', 'results.preset'),
    )
    .select([
      'players.name',
      'results.preset',
      'results.time_ms as timeMs',
      'bests.week',
      'bests.time_ms as bestMs',
    ])
    .select([RANK.as('rank'), PLAYERS.as('players')])
    .where('results.id', '=', id)
    .where('bests.week', 'in', [ALL_TIME, thisWeek])
    .execute();
  const [all, week] = [ALL_TIME, thisWeek].map((week) => rows.find((row) => row.week === week));
  if (!all) return undefined;
  const toPlace = ({ rank, players, bestMs }: Place): Place => ({ rank, players, bestMs });
  return {
    id,
    name: all.name,
    ...nameOfId(all.preset),
    timeMs: all.timeMs,
    all: toPlace(all),
    week: week ? toPlace(week) : null,
  };
}

async function playersOn(db: Db, ladder: Ladder): Promise<number> {
  const { players } = await db
    .selectFrom('tallies')
    .select((row) => row.fn.sum<number | null>('players').as('players'))
    .where((row) => row.and({ ...ladder, width: BUCKET_WIDTHS[0] }))
    .executeTakeFirstOrThrow();
  return players ?? 0;
}

async function entriesOf(db: Db, { week, preset }: Ladder, owner: string): Promise<RankingEntry[]> {
  const rows = await db
    .selectFrom('players')
    // SQLite keeps the order of a cross join. Otherwise it may walk the whole ladder for one row.
    .crossJoin('bests')
    .innerJoin('results', 'results.id', 'bests.result')
    .select([...ENTRY, RANK.as('rank')])
    .whereRef('bests.player', '=', 'players.id')
    .where((row) => row.and({ owner, 'bests.week': week, 'bests.preset': preset }))
    .orderBy('rank')
    .limit(PAGE_SIZE)
    .execute();
  return rows.map((row) => entryOf(row, row.rank));
}

function entryOf(row: Row, rank: number): RankingEntry {
  return {
    rank,
    name: row.name,
    timeMs: row.time_ms,
    id: row.result,
    tag: row.player.slice(0, 4),
    date: new Date(row.accepted_at).toISOString(),
  };
}
