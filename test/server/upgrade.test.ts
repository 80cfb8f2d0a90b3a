// What release dee2c5b's server wrote and answered, on whichever database the suite runs.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import pg from 'pg';
import { expect, it } from 'vitest';
import { wonDaily, wonGame, wonNoGuess } from '../support/ranked.ts';
import { rowsOf } from './support/client.ts';
import { startServer } from './support/server.ts';
import { newLocation, POSTGRES_URL } from './support/storage.ts';

const RELEASE = 'test/release/dee2c5b/ranking';
const TABLES = ['tickets', 'players', 'results', 'bests', 'tallies', 'sessions'];
const { writtenAt, secrets, unusedTickets, answers } = JSON.parse(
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

it('takes its tickets for either kind of game, and a daily win, apart from the old times', async () => {
  const bo = (await upgrade(await released())).client(secrets.bo);
  const [one, other] = unusedTickets;
  const receipts = [
    await bo.submit({ ticket: one.id, name: 'Bo', record: wonGame(one.seed, { timeMs: 9000 }) }),
    await bo.submit({
      ticket: other.id,
      name: 'Bo',
      record: wonNoGuess(other.seed, { timeMs: 900 }),
    }),
    await bo.submit(wonDaily('2024-01-10', 'Bo', 5000)),
  ];
  expect(receipts.map(({ id, all }) => [id, all?.rank, all?.players])).toEqual([
    [8, 2, 3],
    [9, 1, 1],
    [10, 1, 1],
  ]);
  expect(rowsOf((await bo.ranking()).entries)).toEqual([
    [1, 'Ada', 8000],
    [2, 'Bo', 9000],
    [3, 'Zoë 💣', 15_250],
  ]);
});
