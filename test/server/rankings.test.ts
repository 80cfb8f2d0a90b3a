import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../src/model/ranking/week.ts';
import { remove } from '../../src/server/ranking/operator.ts';
import { wonDaily, wonGame, wonNoGuess } from '../support/ranked.ts';
import { rowsOf } from './support/client.ts';
import { startServer } from './support/server.ts';

const TODAY = '2024-01-01';
const rowsAt = async (client, query) => rowsOf((await client.ranking(query)).entries);

describe('a no-guess ranking', () => {
  it.each(['beginner', 'intermediate', 'expert'])(
    'stands apart from classic %s',
    async (preset) => {
      const server = await startServer();
      const ada = server.client();
      await ada.win('Ada', 90_000, preset);
      const { id: ticket, seed } = await ada.ticket();
      server.wait(60_000);
      const record = wonNoGuess(seed, { preset, timeMs: 60_000, start: 40 });
      const receipt = await ada.submit({ ticket, name: 'Ada', record });

      const first = { rank: 1, players: 1, bestMs: 60_000 };
      expect(receipt).toMatchObject({
        http: 201,
        preset,
        mode: 'no-guess',
        all: first,
        week: first,
      });
      for (const query of ['?mode=no-guess', '?mode=no-guess&period=week'])
        expect(await rowsAt(ada, preset + query)).toEqual([[1, 'Ada', 60_000]]);
      for (const query of ['', '?mode=classic'])
        expect(await rowsAt(ada, preset + query)).toEqual([[1, 'Ada', 90_000]]);
      expect((await ada.send('GET', `results/${receipt.id}`)).record).toEqual(record);
      const again = { ticket, name: 'Ada', record: wonGame(seed, { preset }) };
      expect((await ada.submit(again)).code).toBe('ticket-used');
    },
  );
});

describe('a daily ranking', () => {
  it('lists each date by itself, and takes one attempt from a browser, under any name', async () => {
    const { client } = await startServer();
    const [ada, bo] = [client(), client()];
    const receipt = await ada.submit(wonDaily(TODAY, 'Ada', 50_000));
    expect(receipt).toMatchObject({ http: 201, preset: 'daily', date: TODAY, week: null });
    await bo.submit(wonDaily(TODAY, 'Bo', 40_000));
    await ada.submit(wonDaily('2023-12-31', 'Ada', 30_000));

    expect(await ada.submit(wonDaily(TODAY, 'Eve', 20_000))).toMatchObject({
      code: 'ticket-used',
      receipt: { id: receipt.id, all: { rank: 2, players: 2 } },
    });
    await ada.send('PATCH', `results/${receipt.id}`, { name: 'Ada L' });
    expect(await rowsAt(ada, `daily?date=${TODAY}`)).toEqual([
      [1, 'Bo', 40_000],
      [2, 'Ada L', 50_000],
    ]);
    expect((await ada.ranking(`daily?date=${TODAY}`)).players).toBe(2);
    expect(await rowsAt(bo, 'daily?date=2023-12-31')).toEqual([[1, 'Ada', 30_000]]);
    expect(await bo.ranking('daily?date=2020-02-29')).toMatchObject({ http: 200, players: 0 });
  });

  it('takes one of two attempts that arrive together', async () => {
    const ada = (await startServer()).client();
    const both = await Promise.all(
      [9000, 8000].map((ms) => ada.submit(wonDaily(TODAY, 'Ada', ms))),
    );
    expect(both.map(({ http }) => http).sort()).toEqual([201, 409]);
  });

  it('gives no second attempt after an erasure or a removal', async () => {
    const { client, location } = await startServer();
    const [ada, bo] = [client(), client()];
    await ada.submit(wonDaily(TODAY, 'Ada', 50_000));
    const { id } = await bo.submit(wonDaily(TODAY, 'Bo', 40_000));
    expect((await ada.send('GET', 'names')).names).toEqual([{ name: 'Ada', results: 1 }]);
    expect((await ada.send('DELETE', 'results?name=Ada')).deleted).toBe(1);
    await remove(location, String(id), false);
    for (const player of [ada, bo])
      expect((await player.submit(wonDaily(TODAY, 'Cy', 9000))).code).toBe('ticket-used');
    expect(await ada.ranking(`daily?date=${TODAY}`)).toMatchObject({ entries: [], players: 0 });
  });

  it('shows a replay only to whoever knows the mines', async () => {
    const { client } = await startServer();
    const win = wonDaily(TODAY, 'Ada', 50_000);
    const path = `results/${(await client().submit(win)).id}`;
    const layoutOf = ({ record }) => `?layout=${record.layout.join('-')}`;
    for (const query of ['', '?layout=', layoutOf(wonDaily('2023-12-31', 'Ada', 9000))])
      expect(await client().send('GET', path + query)).toMatchObject({
        http: 403,
        code: 'not-played',
      });
    expect((await client().send('GET', path + layoutOf(win))).record).toEqual(win.record);
  });

  it('is open for seven days from the moment that its date begins anywhere', async () => {
    // 2 January begins at 10:00 UTC, fourteen hours east.
    const { client, wait } = await startServer({ time: Date.parse('2024-01-01T09:59:59Z') });
    const send = () => client().submit(wonDaily('2024-01-02', 'Ada', 5000));
    expect((await send()).code).toBe('clock-wrong');
    wait(1000);
    expect((await send()).code).toBe('impossible-time');
    wait(7 * DAY_MS);
    expect((await send()).http).toBe(201);
    wait(1);
    expect(await send()).toMatchObject({ http: 410, reason: expect.stringContaining('closed') });
  });
});

it.each([
  ['daily', 400, /needs a date/],
  ['daily?date=2024-02-30', 400, /needs a date/],
  ['expert?mode=easy', 400, /classic or no-guess/],
  ['easy?mode=no-guess', 404, /beginner, intermediate, expert, daily/],
])('refuses the ranking %s', async (query, http, reason) => {
  const answer = await (await startServer()).client().ranking(query);
  expect(answer).toMatchObject({ http, reason: expect.stringMatching(reason) });
});
