// What the operator does from the command line. Both are safe while servers are running.
import { existsSync } from 'node:fs';
import { sql } from 'kysely';
import { counted } from '../../model/shared/words.ts';
import { Database, type Location } from './database.ts';
import { countingNumber } from './requests.ts';
import { deleteResults, readResult } from './results.ts';
import { sqliteFileIn } from './sqlite.ts';

/** Removes one entry, or every result of its player, and says what went. */
export function remove(location: Location, entry: string, wholePlayer: boolean): Promise<string> {
  const id = countingNumber('An entry', entry);
  return withDatabase(location, (database) =>
    database.transact(async (db) => {
      const { player, name } = await readResult(db, id);
      const count = await deleteResults(db, player, wholePlayer ? undefined : id);
      return `Removed ${counted(count, 'result')} of "${name}".`;
    }),
  );
}

/** Writes a consistent copy of the embedded database, which copying its file would not give. */
export async function backUp(location: Location, file: string): Promise<string> {
  if (location.databaseUrl)
    throw new Error('The ranking is in PostgreSQL: back it up with pg_dump.');
  if (existsSync(file)) throw new Error(`${file} exists already.`);
  await withDatabase(location, (database) =>
    database.run((db) => sql`vacuum into ${file}`.execute(db)),
  );
  return `Copied the ranking to ${file}.`;
}

async function withDatabase<T>(
  location: Location,
  work: (database: Database) => Promise<T>,
): Promise<T> {
  if (!location.databaseUrl && !existsSync(sqliteFileIn(location.dataDirectory))) {
    throw new Error(
      `There is no ranking in ${location.dataDirectory}. Say where it is with --data.`,
    );
  }
  const database = await Database.open(location, console.error);
  return work(database).finally(() => database.close());
}
