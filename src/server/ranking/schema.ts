import {
  sql,
  type ColumnDefinitionBuilder,
  type Generated,
  type Kysely,
  type Migration,
} from 'kysely';
import type { RankingId } from '../../model/ranking/rankings.ts';

/** One ranking in one week, or in all time. A daily board has no weeks. */
export interface Ladder {
  readonly week: number;
  readonly preset: RankingId;
}

export const ALL_TIME = 0;

/** An `owner` is a hash of a browser's secret or of an account. Dates are epoch milliseconds. */
interface Tables {
  tickets: { id: string; owner: string; seed: number; issued_at: number; result: number | null };
  players: { id: string; owner: string; name: string };
  /** Every accepted game. `record` is its JSON, deflated. */
  results: {
    id: Generated<number>;
    player: string;
    preset: RankingId;
    time_ms: number;
    week: number;
    accepted_at: number;
    record: Uint8Array;
  };
  /** Each player's fastest result on each ladder. */
  bests: Ladder & { player: string; time_ms: number; result: number };
  /** How many bests lie in each span of time: see tallies.ts. */
  tallies: Ladder & { width: number; bucket: number; players: number };
  /** The daily tickets that are used. A row outlasts an erased result, so that no second one follows. */
  daily_attempts: { date: string; owner: string; result: number };
  /** Who is signed in, by a hash of the secret. */
  sessions: { id: string; owner: string; issued_at: number };
}

export type Db = Kysely<Tables>;

export type Engine = 'sqlite' | 'postgres';

/** Kysely runs those that a database lacks, in order. One that has been released never changes. */
export function migrationsFor(engine: Engine): Record<string, Migration> {
  return {
    '001-ranking': { up: (db: Db) => createRanking(db, engine) },
    ...(engine === 'postgres' && { '002-own-migration-tables': { up: leaveSharedLog } }),
    '003-daily-attempts': { up: createDailyAttempts },
  };
}

/** The other tables take the new rankings as they are, so no row is rewritten. */
function createDailyAttempts(db: Db): Promise<void> {
  return db.schema
    .createTable('daily_attempts')
    .ifNotExists()
    .addColumn('date', 'text', (column) => column.notNull())
    .addColumn('owner', 'text', (column) => column.notNull())
    .addColumn('result', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint('daily_attempts_key', ['date', 'owner'])
    .execute();
}

/**
 * The first release logged its migration in Kysely's default table, where the entry would stop any
 * other application. On such a database, 001 has just run again and found its tables there.
 */
async function leaveSharedLog(db: Db): Promise<void> {
  const { rows } = await sql`select from pg_class
    where relname = 'kysely_migration' and relnamespace = quote_ident(current_schema())::regnamespace
    and pg_has_role(relowner, 'usage')`.execute(db);
  if (rows.length > 0)
    await sql`delete from kysely_migration where name = '001-ranking'`.execute(db);
}

async function createRanking(db: Db, engine: Engine): Promise<void> {
  const isSqlite = engine === 'sqlite';
  const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
  const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();
  // Kysely migrates SQLite outside a transaction, so a run that was cut short must be repeatable.
  const schema = db.schema;
  const tables = [
    schema
      .createTable('tickets')
      .addColumn('id', 'text', key)
      .addColumn('owner', 'text', required)
      .addColumn('seed', 'bigint', required)
      .addColumn('issued_at', 'bigint', required)
      .addColumn('result', 'bigint'),
    schema
      .createTable('players')
      .addColumn('id', 'text', key)
      .addColumn('owner', 'text', required)
      .addColumn('name', 'text', required),
    schema
      .createTable('results')
      .addColumn('id', isSqlite ? 'integer' : 'bigserial', (column) =>
        isSqlite ? key(column).autoIncrement() : key(column),
      )
      .addColumn('player', 'text', required)
      .addColumn('preset', 'text', required)
      .addColumn('time_ms', 'integer', required)
      .addColumn('week', 'integer', required)
      .addColumn('accepted_at', 'bigint', required)
      .addColumn('record', isSqlite ? 'blob' : 'bytea', required),
    schema
      .createTable('bests')
      .addColumn('week', 'integer', required)
      .addColumn('preset', 'text', required)
      .addColumn('player', 'text', required)
      .addColumn('time_ms', 'integer', required)
      .addColumn('result', 'bigint', required)
      .addPrimaryKeyConstraint('bests_key', ['player', 'preset', 'week']),
    schema
      .createTable('tallies')
      .addColumn('week', 'integer', required)
      .addColumn('preset', 'text', required)
      .addColumn('width', 'integer', required)
      .addColumn('bucket', 'integer', required)
      .addColumn('players', 'integer', required)
      .addPrimaryKeyConstraint('tallies_key', ['week', 'preset', 'width', 'bucket']),
    schema
      .createTable('sessions')
      .addColumn('id', 'text', key)
      .addColumn('owner', 'text', required)
      .addColumn('issued_at', 'bigint', required),
  ];
  const indices = [
    schema.createIndex('tickets_by_age').on('tickets').column('issued_at'),
    schema.createIndex('players_by_owner').on('players').column('owner'),
    schema.createIndex('results_by_player').on('results').columns(['player', 'preset', 'time_ms']),
    schema
      .createIndex('bests_by_time')
      .on('bests')
      .columns(['week', 'preset', 'time_ms', 'result']),
  ];
  for (const step of [...tables, ...indices]) await step.ifNotExists().execute();
}
