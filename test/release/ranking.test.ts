import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rowsOf } from '../server/support/client.ts';
import { startServer } from '../server/support/server.ts';
import { temporaryDirectory } from '../server/support/storage.ts';
import { wonDaily, wonGame } from '../support/ranked.ts';

const { writtenAt, secrets, unusedTicket, usedTicket, rankings, firstRecord } = JSON.parse(
  readFileSync('test/release/3b064dd/ranking.json', 'utf8'),
);

/** Today's server on a copy of the release's database, a minute after it was last written. */
function upgrade() {
  const dataDirectory = temporaryDirectory();
  copyFileSync('test/release/3b064dd/ranking.sqlite', join(dataDirectory, 'ranking.sqlite'));
  return startServer({ location: { dataDirectory }, time: Date.parse(writtenAt) + 60_000 });
}

test('every ranking has its entries, and a result its record', async () => {
  const visitor = (await upgrade()).client();
  for (const [query, entries] of Object.entries(rankings)) {
    expect(await visitor.ranking(query), query).toMatchObject({ entries, players: entries.length });
  }
  expect((await visitor.send('GET', 'results/1')).record).toEqual(firstRecord);
});

test("a stored secret owns its entries, and nobody else's", async () => {
  const bo = (await upgrade()).client(secrets.bo);
  // Result 4 was sent as "Bp", and renamed.
  expect(rowsOf((await bo.ranking()).own)).toEqual([[2, 'Bo', 9500]]);
  expect(await bo.send('PATCH', 'results/4', { name: 'Bob' })).toMatchObject({ name: 'Bob' });
  expect(await bo.send('PATCH', 'results/1', { name: 'Bob' })).toMatchObject({ code: 'not-yours' });
  expect(await bo.send('DELETE', 'results')).toMatchObject({ deleted: 2 });
  expect(rowsOf((await bo.ranking()).entries)).toEqual([
    [1, 'Ada', 8000],
    [2, 'Zoë 💣', 15_250],
  ]);
});

test('new results join the old ones, and a returning player keeps one entry', async () => {
  const { client } = await upgrade();
  expect(await client().win('Di', 9000)).toMatchObject({ http: 201, all: { rank: 2, players: 4 } });
  await client(secrets.bo).win('Bo', 7000);
  expect((await client(secrets.bo).submit(wonDaily('2024-01-10', 'Bo', 5000))).http).toBe(201);
  expect(rowsOf((await client().ranking()).entries)).toEqual([
    [1, 'Bo', 7000],
    [2, 'Ada', 8000],
    [3, 'Di', 9000],
    [4, 'Zoë 💣', 15_250],
  ]);
});

test('an unused ticket is still good, and a used one is not', async () => {
  const { client } = await upgrade();
  const record = wonGame(unusedTicket.seed, { timeMs: 5000 });
  expect(
    await client(secrets.cy).submit({ ticket: unusedTicket.id, name: 'Zoë 💣', record }),
  ).toMatchObject({ http: 201, all: { rank: 1, players: 3 } });
  expect(
    await client(secrets.ada).submit({ ticket: usedTicket, name: 'Ada', record: firstRecord }),
  ).toMatchObject({ code: 'ticket-used', receipt: { id: 1 } });
});
