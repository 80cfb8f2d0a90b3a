import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { SqliteDialect, SqliteDriver, type Dialect, type SqliteStatement } from 'kysely';
import Sqlite from 'libsql';

export function sqliteFileIn(directory: string): string {
  return join(directory, 'ranking.sqlite');
}

/** Opens or creates the embedded database. It throws if that cannot be written. */
export function sqliteDialect(directory: string): Dialect {
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const sqlite = new Sqlite(sqliteFileIn(directory));
  try {
    // The wait is for an operator's command, and is short because it blocks this whole process.
    sqlite.exec('pragma busy_timeout = 500');
    // A commit is on the disk before it is acknowledged.
    sqlite.exec('pragma journal_mode = wal; pragma synchronous = full');
    // SQLite opens a read-only file without complaint, and fails only at the first write.
    sqlite.exec('pragma user_version = 1');
  } catch (error) {
    sqlite.close();
    throw error;
  }

  // Kysely prepares each query anew, which costs time, and memory that the collector cannot see.
  const statements = new Map<string, SqliteStatement>();
  const prepare = (sql: string): SqliteStatement => {
    const statement = statements.get(sql) ?? sqlite.prepare(sql);
    statements.set(sql, statement);
    return statement;
  };
  const config = { database: { prepare, close: () => sqlite.close() } };

  // A prepared write that finds the file locked stays unfinished, and spoils every later commit.
  // So a transaction takes the lock as it begins, by a statement that is not kept.
  class Driver extends SqliteDriver {
    override beginTransaction(): Promise<void> {
      sqlite.exec('begin immediate');
      return Promise.resolve();
    }
  }
  return new (class extends SqliteDialect {
    override createDriver = (): Driver => new Driver(config);
  })(config);
}
