import { Kysely, type Dialect } from 'kysely';
import { Refusal } from '../../model/ranking/protocol.ts';
import { migratePostgres, migrateSqlite } from './migrate.ts';
import { postgresDialect, takeTurn } from './postgres.ts';
import type { Db, Engine } from './schema.ts';
import { sqliteDialect } from './sqlite.ts';
import { WriteQueue, type Work } from './writes.ts';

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
  readonly #writes = new WriteQueue((work) => this.run(() => this.#inTransaction(work)));
  #migration: Promise<void> | undefined;
  #lastProblem: string | undefined;

  private constructor(dialect: Dialect, engine: Engine, log: Log) {
    this.#db = new Kysely({ dialect });
    this.#engine = engine;
    this.#log = log;
  }

  /** It throws only for what will not pass by itself, and then says what to do. */
  static async open({ dataDirectory, databaseUrl }: Location, log: Log): Promise<Database> {
    return databaseUrl
      ? new Database(postgresDialect(databaseUrl), 'postgres', log)
      : new Database(await sqliteDialect(dataDirectory), 'sqlite', log);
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
    return this.#db.transaction().execute(async (transaction) => {
      // SQLite has one writer at a time by nature.
      if (this.#engine === 'postgres') await takeTurn(transaction);
      return work(transaction);
    });
  }

  async #migrate(): Promise<void> {
    try {
      await (this.#engine === 'sqlite' ? migrateSqlite : migratePostgres)(this.#db);
    } catch (error) {
      this.#migration = undefined;
      throw error;
    }
  }
}

/** Node reports a host whose addresses all refuse as one error with no message of its own. */
export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(messageOf).join('; ');
  return error instanceof Error ? error.message : String(error);
}
