import { expect, it, onTestFinished } from 'vitest';
import { Database } from '../../src/server/ranking/database.ts';
import { clientOf, rowsOf } from './support/client.ts';
import { spawnServer } from './support/command.ts';
import { OUTAGES } from './support/outages.ts';
import { startServer } from './support/server.ts';
import { newLocation, POSTGRES_URL } from './support/storage.ts';

async function serverProcess(location) {
  const server = await spawnServer(location);
  onTestFinished(() => server.stop());
  return server;
}

const playMany = (client, length) =>
  Promise.all(Array.from({ length }, (_, index) => client.play(`P${index}`)));

it('keeps every accepted result through kill -9, and counts the retried ones once', async () => {
  const location = await newLocation();
  const doomed = await serverProcess(location);
  const before = clientOf(doomed.url);
  const games = await playMany(before, 20);

  const sent = games.map((game) => before.submit(game).catch(() => ({ http: 0 })));
  await Promise.race(sent);
  await doomed.stop('SIGKILL');
  const accepted = (await Promise.all(sent)).filter(({ http }) => http === 201).map(({ id }) => id);
  expect(accepted).not.toEqual([]);

  const after = clientOf((await serverProcess(location)).url, before.secret);
  expect((await after.ranking()).entries.map(({ id }) => id)).toEqual(
    expect.arrayContaining(accepted),
  );
  await Promise.all(games.map(after.submit));
  expect((await after.ranking()).players).toBe(20);
  expect((await after.send('DELETE', 'results')).deleted).toBe(20);
});

it('lets one of two servers win each race for a ticket', async () => {
  const location = await newLocation();
  const one = clientOf((await serverProcess(location)).url);
  const other = clientOf((await serverProcess(location)).url, one.secret);

  for (const game of await playMany(one, 20)) {
    const answers = await Promise.all(
      [one, other, one, other].map((server) => server.submit(game)),
    );
    expect(answers.map(({ http }) => http).sort()).toEqual([201, 409, 409, 409]);
  }
  const { entries, own, players } = await other.ranking();
  expect(players).toBe(20);
  expect(own).toEqual(entries);
  expect((await one.send('DELETE', 'results')).deleted).toBe(20);
});

it.each(Object.keys(OUTAGES))(
  'answers 503 while the database is %s, and recovers',
  async (kind) => {
    const outage = await OUTAGES[kind](await newLocation());
    const server = await startServer({ location: outage.location });
    const ada = server.client();
    await ada.win('Ada', 5000);
    const game = await ada.play('Bob');

    await outage.begin();
    const answers = await Promise.all([ada.submit(game), ada.ticket()]).finally(outage.end);
    for (const answer of answers) expect(answer).toMatchObject({ http: 503, code: 'unavailable' });

    await expect
      .poll(async () => (await ada.send('GET', 'health')).http, { timeout: 20_000 })
      .toBe(200);
    expect((await ada.submit(game)).http).toBe(201);
    // Another server sees it too, so it was really committed.
    const { entries } = await (await startServer({ location: outage.location })).client().ranking();
    expect(rowsOf(entries)).toEqual([
      [1, 'Bob', 900],
      [2, 'Ada', 5000],
    ]);
    expect(server.logged[0]).toMatch(/^The database failed: ./);
    expect(server.logged.at(-1)).toBe('The database answers again.');
  },
);

it('leaves a database from a newer release alone, and tries again at each request', async () => {
  const location = await newLocation();
  const database = await Database.open(location, console.error);
  onTestFinished(() => database.close());
  const future = { name: '999-future', timestamp: '2999-01-01T00:00:00.000Z' };
  const table = POSTGRES_URL ? 'marblesweeper_migration' : 'kysely_migration';
  await database.run((db) => db.insertInto(table).values(future).execute());

  const server = await startServer({ location });
  const { send } = server.client();
  expect((await send('GET', 'health')).http).toBe(503);
  expect(server.logged).toEqual(['The database failed: It was made by a newer Marblesweeper.']);

  await database.run((db) => db.deleteFrom(table).where('name', '=', future.name).execute());
  expect(await send('GET', 'health')).toMatchObject({ http: 200, status: 'ok' });
});
