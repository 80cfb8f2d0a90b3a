import { expect, it, onTestFinished } from 'vitest';
import { DAY_MS } from '../../src/model/ranking/week.ts';
import { Database } from '../../src/server/ranking/database.ts';
import { dropOldTickets } from '../../src/server/ranking/tickets.ts';
import { rowsOf } from './support/client.ts';
import { startServer } from './support/server.ts';

it.each([8, 400])('loses nothing to a clock that is %i days ahead for a while', async (days) => {
  const server = await startServer();
  const ada = server.client();
  await ada.win('Ada', 5000);
  const waiting = { ...(await ada.play('Bob')), sentAt: server.wait(0) };

  const ahead = await startServer({
    location: server.location,
    time: waiting.sentAt + days * DAY_MS,
  });
  const there = ahead.client(ada.secret);
  expect(await there.submit(waiting)).toMatchObject({ http: 409, code: 'clock-wrong' });
  const fromTheFuture = await there.play('Cy', { timeMs: 7000 });

  for (const game of [waiting, fromTheFuture]) expect((await ada.submit(game)).http).toBe(201);
  expect(rowsOf((await ada.ranking('beginner?period=week')).entries)).toEqual([
    [1, 'Bob', 900],
    [2, 'Ada', 5000],
    [3, 'Cy', 7000],
  ]);
});

it('takes a win once a clock that stepped back has caught up, and not before', async () => {
  const server = await startServer();
  const ada = server.client();
  const game = { ...(await ada.play('Ada', { timeMs: 50_000 })), sentAt: server.wait(50_000) };
  server.wait(-30_000);
  expect(await ada.submit(game)).toMatchObject({ http: 409, code: 'clock-wrong' });
  server.wait(30_000);
  expect((await ada.submit(game)).http).toBe(201);
});

it('refuses for good a ticket that is too old by both clocks', async () => {
  const server = await startServer();
  const ada = server.client();
  const game = { ...(await ada.play('Ada')), sentAt: server.wait(8 * DAY_MS) };
  expect((await ada.submit(game)).code).toBe('ticket-expired');
});

it('forgets a ticket after fourteen days, unless it is among the newest', async () => {
  const server = await startServer();
  const ada = server.client();
  const games = [];
  for (const days of [1, 1, 15, 1, 1]) {
    games.push(await ada.play('Ada'));
    server.wait(days * DAY_MS);
  }
  const database = await Database.open(server.location, console.error);
  onTestFinished(() => database.close());
  const codesKeeping = async (kept) => {
    await database.transact((db) => dropOldTickets(db, server.wait(0), kept));
    return (await Promise.all(games.slice(0, 3).map(ada.submit))).map(({ code }) => code);
  };
  expect(await codesKeeping(4)).toEqual(['ticket-unknown', 'ticket-expired', 'ticket-expired']);
  expect(await codesKeeping(1)).toEqual(Array(3).fill('ticket-unknown'));
  expect((await ada.submit(games[3])).http).toBe(201);
});
