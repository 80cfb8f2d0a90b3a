import { Kysely, Migrator, sql, type Dialect } from 'kysely';
import { Refusal } from '../../model/ranking/protocol.ts';
import { migrationsFor, type Db, type Engine } from './schema.ts';
import { WriteQueue, type Work } from './writes.ts';

/** SQLite has one writer at a time by nature. The number is any that all servers share. */
const TAKE_TURN = sql`select pg_advisory_xact_lock(7070)`;

export type Log = (line: string) => void;

export interface Location {
  readonly dataDirectory: string;
  /** PostgreSQL's address. With it, the data directory is not used. */
  readonly databaseUrl?: string;
}

/** The ranking's database. While it is down every use is refused, and the next one tries again. */
export class Database {
  readonly #db: Db;
  readonly #engine: Engine;
  readonly #log: Log;
  readonly #writes = new WriteQueue((work) => this.#inTransaction(work));
  #migration: Promise<void> | undefined;
  #lastProblem: string | undefined;

  private constructor(dialect: Dialect, engine: Engine, log: Log) {
    this.#db = new Kysely({ dialect });
    this.#engine = engine;
    this.#log = log;
  }

  /** Each driver is loaded only if it is used, so the game is served even where one cannot be. */
  static async open({ dataDirectory, databaseUrl }: Location, log: Log): Promise<Database> {
    if (databaseUrl) {
      const { postgresDialect } = await import('./postgres.ts');
      return new Database(postgresDialect(databaseUrl), 'postgres', log);
    }
    const { sqliteDialect } = await import('./sqlite.ts');
    return new Database(sqliteDialect(dataDirectory), 'sqlite', log);
  }

  /** For reading. */
  async run<T>(work: Work<T>): Promise<T> {
    try {
      await (this.#migration ??= this.#migrate());
      const result = await work(this.#db);
      if (this.#lastProblem) this.#log('The database answers again.');
      this.#lastProblem = undefined;
      return result;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      const problem = messageOf(error);
      if (problem !== this.#lastProblem) this.#log(`The database failed: ${problem}`);
      this.#lastProblem = problem;
      throw new Refusal('unavailable', 'The ranking cannot reach its database just now.');
    }
  }

  /** For writing: all or nothing, one at a time across all servers. Work may refuse only before it writes. */
  transact<T>(work: Work<T>): Promise<T> {
    return this.#writes.add(work);
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }

  #inTransaction<T>(work: Work<T>): Promise<T> {
    return this.run((db) =>
      db.transaction().execute(async (transaction) => {
        if (this.#engine === 'postgres') await TAKE_TURN.execute(transaction);
        return work(transaction);
      }),
    );
  }

  async #migrate(): Promise<void> {
    const provider = { getMigrations: () => Promise.resolve(migrationsFor(this.#engine)) };
    const { error } = await new Migrator({ db: this.#db, provider }).migrateToLatest();
    if (!error) return;
    this.#migration = undefined;
    const isNewer = /previously executed migration/.test(messageOf(error));
    throw new Error(isNewer ? 'It was made by a newer Marblesweeper.' : messageOf(error));
  }
}

/** Node reports a host whose addresses all refuse as one error with no message of its own. */
export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(messageOf).join('; ');
  return error instanceof Error ? error.message : String(error);
}
