import { PostgresDialect, sql, type Dialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Db } from './schema.ts';

/** After this long, a database that does not answer counts as down. */
const TIMEOUT_MS = 5000;

/** Any number that all servers share. */
const WRITE_LOCK = 7070;

/**
 * Waits until no other server writes. One that freezes in its turn must not hold up the others,
 * hence the timeout. It is local to the transaction, because PgBouncer refuses it for a connection.
 */
export async function takeTurn(transaction: Db): Promise<void> {
  await sql
    .raw(
      `select set_config('idle_in_transaction_session_timeout', '${TIMEOUT_MS}', true), pg_advisory_xact_lock(${WRITE_LOCK})`,
    )
    .execute(transaction);
}

/** Connects only when asked, and again after each failure. */
export function postgresDialect(url: string): Dialect {
  const types = new pg.TypeOverrides();
  // Every big integer here is a safe one.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    keepAlive: true,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
  });
  // A lost connection also fails its query, which reports it. With no listener, it would end the process.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  return new PostgresDialect({
    pool: { connect: async () => droppedOnFailure(await pool.connect()), end: () => pool.end() },
  });
}

/** A connection whose query timed out may still be in its transaction, so it is never used again. */
function droppedOnFailure(client: pg.PoolClient): PostgresPoolClient {
  let failure: Error | undefined;
  const query = async (sql: string, parameters: unknown[]): Promise<pg.QueryResult> => {
    if (failure) throw failure;
    return client.query(sql, parameters).catch((error: Error) => {
      throw (failure = error);
    });
  };
  return { query, release: () => client.release(failure) } as unknown as PostgresPoolClient;
}
