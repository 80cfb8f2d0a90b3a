import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../src/model/ranking/week.ts';
import { remove } from '../../src/server/ranking/operator.ts';
import { lostGame, wonGame } from '../support/ranked.ts';
import { rowsOf } from './support/client.ts';
import { startServer } from './support/server.ts';

describe('a submission', () => {
  it('is ranked with the time of its replay, and can be watched by anyone', async () => {
    const server = await startServer();
    const ada = server.client();
    const submission = await ada.play('Ada', { preset: 'expert', timeMs: 61_234 });
    server.wait(62_000);

    const receipt = await ada.submit({ ...submission, timeMs: 1 });
    const first = { rank: 1, players: 1, bestMs: 61_234 };
    expect(receipt).toMatchObject({
      http: 201,
      preset: 'expert',
      timeMs: 61_234,
      all: first,
      week: first,
    });

    const read = async (path) => (await fetch(`${server.url}api/${path}`)).json();
    const entry = { rank: 1, name: 'Ada', timeMs: 61_234, id: receipt.id };
    expect(await read('rankings/expert')).toEqual({
      entries: [
        { ...entry, tag: expect.stringMatching(/^\w{4}$/), date: '2024-01-01T12:01:02.000Z' },
      ],
      own: [],
      page: 1,
      pages: 1,
      players: 1,
    });
    expect(await read(`results/${receipt.id}`)).toEqual({ record: submission.record });
    expect(await read('rankings/beginner')).toMatchObject({ entries: [], players: 0, pages: 1 });
  });

  it('is refused with the reason, and its ticket stays good', async () => {
    const server = await startServer();
    const [ada, bob] = [server.client(), server.client()];
    const { id: ticket, seed } = await ada.ticket();
    const good = { ticket, name: 'Ada', record: wonGame(seed) };
    server.wait(10_000);

    for (const [client, change, http, code, reason] of [
      [ada, { record: lostGame(seed) }, 422, 'not-won', /lost/],
      [ada, { record: wonGame(seed + 1) }, 422, 'other-board', /board of its ticket/],
      [ada, { record: wonGame(seed, { timeMs: 12_000 }) }, 422, 'impossible-time', /longer/],
      [ada, { record: wonGame(seed, { timeMs: 1 }) }, 422, 'impossible-time', /Nobody/],
      [ada, { record: { ...good.record, practice: true } }, 422, 'not-ranked', /practice/],
      [ada, { record: { ...good.record, version: 2 } }, 400, 'bad-request', /newer/],
      [ada, { record: { ...good.record, mines: 11 } }, 400, 'bad-request', /11 mines/],
      [ada, { record: null }, 400, 'bad-request', /record/],
      [ada, { name: ' ' }, 400, 'bad-request', /name/],
      [ada, { ticket: 'made-up' }, 404, 'ticket-unknown', /not issued here/],
      [ada, { ticket: 'a\u0000' }, 400, 'bad-request', /ticket/],
      [bob, {}, 403, 'ticket-foreign', /someone else/],
    ]) {
      const answer = await client.submit({ ...good, ...change });
      expect(answer).toMatchObject({ http, code, reason: expect.stringMatching(reason) });
    }
    expect((await ada.ranking()).entries).toEqual([]);
    expect((await ada.submit(good)).http).toBe(201);
  });

  it('counts once, and a repeat learns what became of it', async () => {
    const ada = (await startServer()).client();
    const submission = await ada.play('Ada');
    const answers = await Promise.all([1, 2, 3, 4].map(() => ada.submit(submission)));
    expect(answers.map(({ http }) => http).sort()).toEqual([201, 409, 409, 409]);

    const { id, all } = answers.find(({ http }) => http === 201);
    const repeat = await ada.submit({ ...submission, name: 'Other' });
    expect(repeat).toMatchObject({ code: 'ticket-used', receipt: { id, all } });
    expect((await ada.send('DELETE', 'results')).deleted).toBe(1);
    expect(await ada.submit(submission)).toMatchObject({ http: 409, code: 'ticket-used' });
  });

  it('is taken for seven days', async () => {
    const server = await startServer();
    const ada = server.client();
    const [inTime, late] = [await ada.play('Ada'), await ada.play('Ada')];
    server.wait(7 * DAY_MS);
    expect((await ada.submit(inTime)).http).toBe(201);
    server.wait(1);
    expect(await ada.submit(late)).toMatchObject({ http: 410, code: 'ticket-expired' });
    expect((await ada.ranking()).players).toBe(1);
  });

  it('can have its name corrected, by its owner alone', async () => {
    const server = await startServer();
    const ada = server.client();
    await ada.win('Ada', 9000);
    await ada.win('Bob', 8000);
    const { id } = await ada.win('Bob', 5000);
    const correct = (client) => client.send('PATCH', `results/${id}`, { name: ' Ada ' });

    expect(await correct(server.client())).toMatchObject({ http: 403, code: 'not-yours' });
    expect(await correct(ada)).toMatchObject({ id, name: 'Ada', all: { rank: 1, players: 2 } });
    for (const period of ['all', 'week']) {
      const { own } = await ada.ranking(`beginner?period=${period}`);
      expect(rowsOf(own)).toEqual([
        [1, 'Ada', 5000],
        [2, 'Bob', 8000],
      ]);
    }
  });

  it('keeps its name as text', async () => {
    const client = (await startServer()).client();
    const name = `<img src=x> '); -- "$1" \\ 💣`;
    await client.win(name, 5000);
    const { entries, headers } = await client.ranking();
    expect(entries[0].name).toBe(name);
    expect(headers.get('Content-Type')).toBe('application/json');
  });
});

describe('a ranking', () => {
  it("holds each player's best, and of equal times the earlier leads", async () => {
    const server = await startServer();
    const [ada, bob] = [server.client(), server.client()];
    await ada.win('Ada', 9000);
    await bob.win('Bob', 7000);
    expect((await ada.win('Ada', 7000)).all).toEqual({ rank: 2, players: 2, bestMs: 7000 });
    expect((await bob.win('Bob', 8000)).all).toEqual({ rank: 1, players: 2, bestMs: 7000 });
    await bob.win('Bob', 7000);

    const { entries, own } = await ada.ranking();
    expect(rowsOf(entries)).toEqual([
      [1, 'Bob', 7000],
      [2, 'Ada', 7000],
    ]);
    expect(own).toEqual([entries[1]]);
  });

  it('takes a player to be a name plus a secret', async () => {
    const server = await startServer();
    const [shared, other] = [server.client(), server.client()];
    await shared.win('Ada', 9000);
    await shared.win('Bob', 8000);
    await other.win('Ada', 7000);
    const { entries, own } = await shared.ranking();
    expect(rowsOf(entries)).toEqual([
      [1, 'Ada', 7000],
      [2, 'Bob', 8000],
      [3, 'Ada', 9000],
    ]);
    expect(own).toEqual(entries.slice(1));
  });

  it('starts afresh each week', async () => {
    const server = await startServer();
    const [ada, bob] = [server.client(), server.client()];
    await ada.win('Ada', 5000);
    await bob.win('Bob', 6000);
    server.wait(7 * DAY_MS);
    expect(await bob.win('Bob', 9000)).toMatchObject({
      all: { rank: 2, players: 2, bestMs: 6000 },
      week: { rank: 1, players: 1, bestMs: 9000 },
    });
    expect(rowsOf((await ada.ranking('beginner?period=week')).entries)).toEqual([[1, 'Bob', 9000]]);
  });

  it("is paged, with one's own row on every page", async () => {
    const server = await startServer();
    const [crowd, ada] = [server.client(), server.client()];
    for (let player = 1; player <= 21; player++) await crowd.win(`P${player}`, 1000 * player);
    await ada.win('Ada', 60_000);

    const pages = await Promise.all([1, 2, 3].map((page) => ada.ranking(`beginner?page=${page}`)));
    expect(pages.map(({ entries }) => entries.length)).toEqual([20, 2, 0]);
    expect(rowsOf(pages[1].entries)).toEqual([
      [21, 'P21', 21_000],
      [22, 'Ada', 60_000],
    ]);
    for (const page of pages)
      expect(page).toMatchObject({ own: [pages[1].entries[1]], pages: 2, players: 22 });
  });
});

describe('deleting', () => {
  it("takes all of a player's own results, and nobody else's", async () => {
    const server = await startServer();
    const [ada, bob] = [server.client(), server.client()];
    const { id } = await ada.win('Ada', 5000);
    await ada.win('Ada', 50_000, 'expert');
    await bob.win('Ada', 6000);

    expect((await bob.send('GET', `results/${id}/receipt`)).receipt.all.rank).toBe(1);
    expect((await ada.send('DELETE', 'results')).deleted).toBe(2);
    expect((await bob.send('GET', `results/${id}/receipt`)).receipt).toBeUndefined();
    expect(rowsOf((await bob.ranking()).own)).toEqual([[1, 'Ada', 6000]]);
    expect(await bob.ranking('expert?period=week')).toMatchObject({ entries: [], players: 0 });
    expect((await bob.send('GET', `results/${id}`)).http).toBe(404);
  });

  it('lists the names that a browser has used, and takes only those chosen', async () => {
    const server = await startServer();
    const [shared, other] = [server.client(), server.client()];
    for (const name of ['Ada', 'Ada', 'Bob', 'Cy']) await shared.win(name, 5000);
    await other.win('Ada', 6000);
    const namesOf = async (client) => (await client.send('GET', 'names')).names;

    expect((await namesOf(shared))[0]).toEqual({ name: 'Ada', results: 2 });
    expect((await shared.send('DELETE', 'results?name=')).deleted).toBe(0);
    expect((await shared.send('DELETE', 'results?name=Ada&name=Cy')).deleted).toBe(3);
    expect(await namesOf(shared)).toEqual([{ name: 'Bob', results: 1 }]);
    expect(await namesOf(other)).toEqual([{ name: 'Ada', results: 1 }]);
  });

  it('lets the operator remove one entry, or its whole player', async () => {
    const server = await startServer();
    const ada = server.client();
    const ids = [];
    for (const timeMs of [5000, 6000, 7000]) ids.push(String((await ada.win('Ada', timeMs)).id));

    expect(await remove(server.location, ids[0], false)).toBe('Removed 1 result of "Ada".');
    expect(rowsOf((await ada.ranking()).entries)).toEqual([[1, 'Ada', 6000]]);
    await expect(remove(server.location, ids[0], false)).rejects.toThrow(`no entry ${ids[0]}`);
    expect(await remove(server.location, ids[1], true)).toBe('Removed 2 results of "Ada".');
    expect((await ada.ranking()).entries).toEqual([]);
  });
});
