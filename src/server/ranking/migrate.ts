// Brings a database up to date. A PostgreSQL one may be shared with other applications.
import { Migrator, sql, type MigratorProps } from 'kysely';
import { takeTurn } from './postgres.ts';
import { migrationsFor, type Db, type Engine } from './schema.ts';

/** For each of our tables, a column that a stranger of the same name would hardly have. */
const TELLING_COLUMNS: Record<string, string> = {
  tickets: 'seed',
  players: 'owner',
  results: 'time_ms',
  bests: 'time_ms',
  tallies: 'bucket',
  sessions: 'owner',
  daily_attempts: 'owner',
};

export function migrateSqlite(db: Db): Promise<void> {
  return migrate({ db }, 'sqlite');
}

/**
 * Kysely locks for a session, and a pooler such as PgBouncer lends one only for a transaction. So
 * all of it happens in one, begun by hand because Kysely's migrator refuses to run in its own kind.
 */
export function migratePostgres(db: Db): Promise<void> {
  return db.connection().execute(async (connection) => {
    await sql`begin`.execute(connection);
    try {
      await takeTurn(connection);
      await migrateOwnTables(connection);
      await sql`commit`.execute(connection);
    } catch (error) {
      await sql`rollback`.execute(connection);
      throw error;
    }
  });
}

async function migrateOwnTables(db: Db): Promise<void> {
  const { rows } = await sql<{ schema: string | null }>`select current_schema() as schema`.execute(
    db,
  );
  const schema = rows[0]?.schema;
  if (!schema) throw new Error("No schema on its user's search_path exists and may be used.");
  await checkNamesAreFree(db, schema);
  // Without the schema, Kysely would take a table of that name in any other for its own.
  const ownTables = {
    migrationTableSchema: schema,
    migrationTableName: 'marblesweeper_migration',
    migrationLockTableName: 'marblesweeper_migration_lock',
  };
  await migrate({ db, disableTransactions: true, ...ownTables }, 'postgres');
}

async function migrate(setup: Omit<MigratorProps, 'provider'>, engine: Engine): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(migrationsFor(engine)) };
  // Kysely would otherwise refuse the database for good if the clock was behind at an upgrade.
  const { error } = await new Migrator({
    ...setup,
    provider,
    allowUnorderedMigrations: true,
  }).migrateToLatest();
  if (!error) return;
  const isNewer = error instanceof Error && /previously executed migration/.test(error.message);
  throw isNewer ? new Error('It was made by a newer Marblesweeper.') : (error as Error);
}

async function checkNamesAreFree(db: Db, schema: string): Promise<void> {
  const taken = (await db.introspection.getTables()).find(
    (table) =>
      table.schema === schema &&
      Object.hasOwn(TELLING_COLUMNS, table.name) &&
      !table.columns.some(({ name }) => name === TELLING_COLUMNS[table.name]),
  );
  if (!taken) return;
  throw new Error(
    `The table ${schema}.${taken.name} belongs to another application. Give the ranking a schema or a database of its own.`,
  );
}
