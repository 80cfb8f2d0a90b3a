// What only PostgreSQL has: neighbours in its database, and a pooler. .ci/postgres runs this.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, Migrator, sql } from 'kysely';
import Sqlite from 'libsql';
import { expect, it, onTestFinished } from 'vitest';
import { postgresDialect } from '../../src/server/ranking/postgres.ts';
import { migrationsFor } from '../../src/server/ranking/schema.ts';
import { startServer } from '../server/support/server.ts';
import { newLocation } from '../server/support/storage.ts';
import { wonDaily } from '../support/ranked.ts';

async function newDatabase() {
  const location = await newLocation();
  const db = new Kysely({ dialect: postgresDialect(location.databaseUrl) });
  onTestFinished(() => db.destroy());
  return { location, db };
}

/** As any application does it, with Kysely's default tables. */
async function migrate(db, migrations, migrationTableSchema) {
  const provider = { getMigrations: async () => migrations };
  const { error } = await new Migrator({ db, provider, migrationTableSchema }).migrateToLatest();
  expect(error).toBeUndefined();
}

const SHOP = { '001-shop': { up: (db) => sql`create table orders (id integer)`.execute(db) } };

it.each([undefined, 'shop'])(
  'runs beside a Kysely application in the schema %s',
  async (schema) => {
    const { location, db } = await newDatabase();
    await migrate(db, SHOP, schema);
    expect((await (await startServer({ location })).client().win('Ada', 5000)).http).toBe(201);
    await migrate(db, SHOP, schema);
  },
);

it('keeps two rankings apart in two schemas', async () => {
  const { location, db } = await newDatabase();
  await sql`create schema "Class B"`.execute(db);
  await (await startServer({ location })).client().win('Ada', 5000);
  const databaseUrl = `${location.databaseUrl}?options=${encodeURIComponent('-c search_path="Class\\ B"')}`;
  const other = await startServer({ location: { ...location, databaseUrl } });
  expect(await other.client().win('Bob', 6000)).toMatchObject({ all: { players: 1 } });
});

it("leaves another application's table alone, and names it", async () => {
  const { location, db } = await newDatabase();
  await sql`create table sessions as select 1 as issued_at`.execute(db);
  const { logged } = await startServer({ location });
  expect(logged).toEqual([expect.stringMatching(/public.sessions belongs to another application/)]);
  expect(await db.selectFrom('sessions').selectAll().execute()).toHaveLength(1);
});

it('carries the database of release 3b064dd over, and frees the default tables', async () => {
  const { location, db } = await newDatabase();
  await migrate(db, { '001-ranking': migrationsFor('postgres')['001-ranking'] });
  const copy = join(location.dataDirectory, 'released.sqlite');
  copyFileSync('test/release/3b064dd/ranking.sqlite', copy);
  const released = new Sqlite(copy);
  for (const table of ['tickets', 'players', 'results', 'bests', 'tallies']) {
    const rows = released.prepare(`select * from ${table}`).all();
    for (const row of rows) if (row.record) row.record = Buffer.from(row.record);
    await db.insertInto(table).values(rows).execute();
  }
  released.close();
  await sql`select setval('results_id_seq', max(id)) from results`.execute(db);

  const { writtenAt, rankings, firstRecord } = JSON.parse(
    readFileSync('test/release/3b064dd/ranking.json', 'utf8'),
  );
  const visitor = (await startServer({ location, time: Date.parse(writtenAt) + 60_000 })).client();
  for (const [query, entries] of Object.entries(rankings)) {
    expect(await visitor.ranking(query), query).toMatchObject({ entries });
  }
  expect((await visitor.send('GET', 'results/1')).record).toEqual(firstRecord);
  expect((await visitor.win('Di', 9000)).all).toMatchObject({ rank: 2, players: 4 });
  expect((await visitor.submit(wonDaily('2024-01-10', 'Di', 5000))).http).toBe(201);
  await migrate(db, SHOP);
});

it('runs several servers behind PgBouncer, and leaves no lock in its pool', async () => {
  const { location, db } = await newDatabase();
  const url = new URL(location.databaseUrl);
  url.port = process.env.TEST_PGBOUNCER_PORT;
  expect(url.href).not.toBe(location.databaseUrl);
  const start = () => startServer({ location: { ...location, databaseUrl: url.href } });
  const servers = await Promise.all([start(), start(), start()]);

  await Promise.all(
    Array.from({ length: 30 }, (_, index) => servers[index % 3].client().win('Ada', 900)),
  );
  expect(servers.flatMap(({ logged }) => logged)).toEqual([]);
  expect((await servers[0].client().ranking()).players).toBe(30);
  expect((await sql`select from pg_locks where locktype = 'advisory'`.execute(db)).rows).toEqual(
    [],
  );
});
