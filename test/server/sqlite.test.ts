import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { expect, it, onTestFinished } from 'vitest';
import { Database } from '../../src/server/ranking/database.ts';
import { sqliteFileIn } from '../../src/server/ranking/sqlite.ts';
import { spawnServer } from './support/command.ts';
import { startServer } from './support/server.ts';
import { temporaryDirectory } from './support/storage.ts';

it('starts while the file is locked, says so, and recovers', async () => {
  const location = { dataDirectory: temporaryDirectory() };
  const holder = new Sqlite(sqliteFileIn(location.dataDirectory));
  onTestFinished(() => void holder.close());
  holder.exec('begin exclusive');
  const server = await startServer({ location });
  expect(server.logged).toEqual(['The database failed: database is locked']);

  holder.exec('rollback');
  expect((await server.client().win('Ada', 5000)).http).toBe(201);
});

it('names a full disk, and writes again once there is room', async () => {
  const logged = [];
  const location = { dataDirectory: temporaryDirectory() };
  const database = await Database.open(location, (line) => logged.push(line));
  onTestFinished(() => database.close());
  const limitTo = (pages) =>
    database.run((db) => sql.raw(`pragma max_page_count = ${pages}`).execute(db));
  const player = { id: 'a', owner: 'b', name: 'c'.repeat(100_000) };
  const write = () => database.transact((db) => db.insertInto('players').values(player).execute());

  await limitTo(1);
  await expect(write()).rejects.toMatchObject({ code: 'unavailable' });
  await limitTo(1000);
  await write();
  expect(logged).toEqual([
    'The database failed: database or disk is full',
    'The database answers again.',
  ]);
});

it('names a file that is no database', async () => {
  const dataDirectory = temporaryDirectory();
  writeFileSync(sqliteFileIn(dataDirectory), 'Not a database. '.repeat(100));
  const { logged } = await startServer({ location: { dataDirectory } });
  expect(logged[0]).toMatch(/ranking\.sqlite is damaged: file is not a database/);
});

it('serves the game on a platform that has no binary of the driver, and says why', async () => {
  const dataDirectory = temporaryDirectory();
  const script = join(dataDirectory, 'platform.mjs');
  writeFileSync(script, `Object.defineProperty(process, 'arch', { value: 'riscv64' });`);
  const NODE_OPTIONS = `--import ${pathToFileURL(script)}`;
  const server = await spawnServer({ dataDirectory }, { NODE_OPTIONS });
  onTestFinished(() => server.stop());
  expect((await fetch(server.url)).status).toBe(200);
  const { stderr } = await server.stop();
  expect(stderr).toMatch(/SQLite's driver cannot be loaded on \w+ riscv64.*DATABASE_URL/);
  expect(stderr).not.toContain('--data');
});
