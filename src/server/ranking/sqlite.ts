import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { SqliteDialect, SqliteDriver, type Dialect, type SqliteStatement } from 'kysely';
import type Sqlite from 'libsql';

/** A lock, a full disk and a failing one may all pass, so they do not turn the ranking off. */
const PASSING = /^(SQLITE_(BUSY|LOCKED|FULL|IOERR|PROTOCOL)|ENOSPC|EDQUOT)/;

export function sqliteFileIn(directory: string): string {
  return join(directory, 'ranking.sqlite');
}

/** Opens or creates the embedded database. If waiting cannot help, it throws the cause and the remedy. */
export async function sqliteDialect(directory: string): Promise<Dialect> {
  const { default: Engine } = await import('libsql').catch((cause: Error) => {
    const reason = `SQLite's driver cannot be loaded on ${process.platform} ${process.arch}: ${cause.message.split('\n')[0]}`;
    throw new Error(`${reason}. Install again, or use PostgreSQL with DATABASE_URL.`, { cause });
  });
  try {
    open(Engine, directory).close();
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    if (!PASSING.test(code))
      throw new Error(lastingProblem(directory, code, message), { cause: error });
  }
  return dialectOf(() => open(Engine, directory));
}

function lastingProblem(directory: string, code: string, message: string): string {
  return /^SQLITE_(NOTADB|CORRUPT)/.test(code)
    ? `${sqliteFileIn(directory)} is damaged: ${message}. Restore a backup, or move it away.`
    : `${directory} cannot be used: ${message}. Choose a directory that you can write to with --data.`;
}

function open(Engine: typeof Sqlite, directory: string): Sqlite.Database {
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const sqlite = new Engine(sqliteFileIn(directory));
  try {
    // The wait is for an operator's command, and is short because it blocks this whole process.
    sqlite.exec('pragma busy_timeout = 500');
    // A commit is on the disk before it is acknowledged.
    sqlite.exec('pragma journal_mode = wal; pragma synchronous = full');
    // SQLite opens a read-only file without complaint, and fails only at the first write.
    sqlite.exec('pragma user_version = 1');
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

/** Kysely connects at the first query, and again at each one until that has worked. */
function dialectOf(connect: () => Sqlite.Database): Dialect {
  let sqlite: Sqlite.Database;
  // Kysely prepares each query anew, which costs time, and memory that the collector cannot see.
  const statements = new Map<string, SqliteStatement>();
  const prepare = (sql: string): SqliteStatement => {
    const statement = statements.get(sql) ?? sqlite.prepare(sql);
    statements.set(sql, statement);
    return statement;
  };
  const config = {
    database: () => {
      sqlite = connect();
      return Promise.resolve({ prepare, close: () => void sqlite.close() });
    },
  };

  class Driver extends SqliteDriver {
    // A prepared write that finds the file locked stays unfinished, and spoils every later commit.
    // So a transaction takes the lock as it begins, by a statement that is not kept.
    override beginTransaction(): Promise<void> {
      sqlite.exec('begin immediate');
      return Promise.resolve();
    }

    // On a full disk SQLite has rolled back by itself. To fail at it again would hide that cause.
    override rollbackTransaction(): Promise<void> {
      if (sqlite.inTransaction) sqlite.exec('rollback');
      return Promise.resolve();
    }
  }
  return new (class extends SqliteDialect {
    override createDriver = (): Driver => new Driver(config);
  })(config);
}
