// What release dee2c5b's server wrote and answered, on whichever database the suite runs.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import pg from 'pg';
import { expect, it } from 'vitest';
import { startServer } from './support/server.ts';
import { newLocation, POSTGRES_URL } from './support/storage.ts';

const RELEASE = 'test/release/dee2c5b/ranking';
const TABLES = ['tickets', 'players', 'results', 'bests', 'tallies', 'sessions'];
const { writtenAt, secrets, answers } = JSON.parse(
  readFileSync(`${RELEASE}-${POSTGRES_URL ? 'postgres' : 'sqlite'}.json`, 'utf8'),
);

async function query({ dataDirectory, databaseUrl }, sql) {
  if (databaseUrl) {
    const client = new pg.Client(databaseUrl);
    await client.connect();
    return (await client.query(sql).finally(() => client.end())).rows;
  }
  const sqlite = new Sqlite(join(dataDirectory, 'ranking.sqlite'));
  const rows = sqlite.prepare(sql).all();
  sqlite.close();
  return rows.map((row) => (row.record ? { ...row, record: Buffer.from(row.record) } : row));
}

async function released() {
  const location = await newLocation();
  if (POSTGRES_URL) await query(location, readFileSync(`${RELEASE}.sql`, 'utf8'));
  else copyFileSync(`${RELEASE}.sqlite`, join(location.dataDirectory, 'ranking.sqlite'));
  return location;
}

const upgrade = (location) => startServer({ location, time: Date.parse(writtenAt) + 60_000 });

it('keeps every row, and answers as the release did, also at the next start', async () => {
  const location = await released();
  const everyRow = () =>
    Promise.all(TABLES.map((name) => query(location, `select * from ${name}`)));
  const before = await everyRow();
  expect(before.map(({ length }) => length > 0)).toEqual([true, true, true, true, true, false]);

  for (const start of [1, 2]) {
    const { client, logged } = await upgrade(location);
    for (const [path, answer] of Object.entries(answers)) {
      const now = await client(secrets.bo).send('GET', path);
      expect({ ...now, headers: undefined }, `${path} at start ${start}`).toEqual(answer);
    }
    expect(logged).toEqual([]);
  }
  expect(await everyRow()).toEqual(before);
});
