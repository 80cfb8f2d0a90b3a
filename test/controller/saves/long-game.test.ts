// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { openDatabase } from '../../../src/controller/services/storage/database.ts';
import { BrowserStorage } from '../../../src/controller/services/storage/storage.ts';
import { Session } from '../../../src/model/session.ts';
import { fixture } from '../../model/records/samples.ts';
import { mark, reveal } from '../../support/games.ts';
import { fillStorage, settle, storedIn } from '../../support/page-browser.ts';
import { openPage } from '../../support/page.ts';

const [LOCAL, DURABLE] = ['marblesweeper/drafts/', 'marblesweeper-drafts/'];
const FRAME_MS = 20;
const keysIn = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));
const tailIn = (prefix) => keysIn(prefix).find((key) => key.endsWith('/tail'));
const wipe = (prefix) => keysIn(prefix).forEach((key) => localStorage.removeItem(key));
const readAll = () => openDatabase(new BrowserStorage()).savedGames.readAll();
const storedMoves = async () => (await readAll()).map(({ record }) => record.moves);

/** A game of this many moves, and the way to make more. */
async function openLong(moves) {
  const played = vi.spyOn(Session.prototype, 'game', 'get');
  const page = await openPage('layout=.*..-*...-...*');
  const game = () => played.mock.contexts.at(-1).game;
  const play = (count) => {
    for (let move = 0; move < count; move++) game().play(mark(1));
    return page.wait(FRAME_MS);
  };
  game().play(reveal(0));
  await page.wait(1000);
  await play(moves - 1);
  return { page, game, play };
}

test.for([LOCAL, DURABLE])('after every move, %s alone has the whole game', async (kept) => {
  const { game, play } = await openLong(97);
  for (const count of [1, 1, 1, 1, 1, 96, 1, 1, 1, 250, 1]) {
    await play(count);
    const other = keysIn(kept === LOCAL ? DURABLE : LOCAL).map((key) => [key, localStorage[key]]);
    for (const [key] of other) localStorage.removeItem(key);
    expect(await storedMoves()).toEqual([game().record.moves]);
    for (const [key, text] of other) localStorage.setItem(key, text);
  }
});

test('the database waits for the paint only while localStorage has the move', async () => {
  const { game } = await openLong(5);
  const durableMoves = () => JSON.parse(localStorage[keysIn(DURABLE)[0]]).record.moves.length;
  game().play(mark(1));
  await settle();
  expect(durableMoves()).toBe(5);
  game().play({ kind: 'pause' });
  await settle();
  expect(durableMoves()).toBe(7);
  game().play({ kind: 'resume' });
  const store = localStorage.setItem.bind(localStorage);
  const full = vi.spyOn(localStorage, 'setItem').mockImplementation((key, text) => {
    if (key.startsWith(LOCAL)) throw new DOMException('Full', 'QuotaExceededError');
    store(key, text);
  });
  game().play(mark(1));
  await settle();
  full.mockRestore();
  expect(durableMoves()).toBe(9);
});

test('a late move writes only the moves since the last hundred', async () => {
  const { play } = await openLong(304);
  const written = vi.spyOn(localStorage, 'setItem');
  await play(1);
  expect(written.mock.calls.map(([, text]) => JSON.parse(text).record.moves.length)).toEqual([
    5, 5,
  ]);
  written.mockRestore();
});

test('a killed browser that lost localStorage resumes at the last move, and leaves no tail', async () => {
  const { page, game, play } = await openLong(250);
  const { moves } = game().record;
  addEventListener('pagehide', (event) => event.stopImmediatePropagation(), {
    capture: true,
    once: true,
  });
  wipe(LOCAL);
  await page.reload();
  await page.wait(1000);
  expect(game().record.moves.slice(0, -1)).toEqual(moves);
  await page.press('Resume');
  await play(3);
  game().play(reveal(4));
  await page.wait(1000);
  expect(storedIn('games')).toMatchObject([{ outcome: 'lost', record: game().record }]);
  expect([...keysIn(LOCAL), ...keysIn(DURABLE)]).toEqual([]);
});

test('the next move mends storage that was cleared, or was full at a hundredth move', async () => {
  const { game, play } = await openLong(150);
  localStorage.clear();
  await play(1);
  const makeRoom = fillStorage();
  await play(60);
  makeRoom();
  expect((await storedMoves())[0]).toHaveLength(151);
  await play(2);
  wipe(LOCAL);
  expect(await storedMoves()).toEqual([game().record.moves]);
});

test('a tail left by an earlier whole is ignored, and a damaged one is quarantined', async () => {
  const { play } = await openLong(150);
  const [key, stale] = [tailIn(DURABLE), localStorage[tailIn(DURABLE)]];
  await play(50);
  wipe(LOCAL);
  for (const text of [stale, '{"vers']) {
    localStorage.setItem(key, text);
    expect((await storedMoves())[0]).toHaveLength(200);
  }
  expect(storedIn('aside')).toMatchObject([{ text: '{"vers' }]);
});

test('a tail without its game is quarantined', async () => {
  await openLong(150);
  wipe(LOCAL);
  localStorage.removeItem(tailIn(DURABLE).replace('/tail', ''));
  expect(await readAll()).toEqual([]);
  expect(storedIn('aside')).toMatchObject([{ reason: expect.stringContaining('beginning') }]);
});

test('a game of version 1 is stored again as version 2, with all its moves', async () => {
  const old = JSON.parse(fixture('saved-game-1'));
  const page = await openPage('', { stored: { [`${LOCAL}${old.id}/${old.page}`]: old } });
  await page.wait(1000);
  const stored = [...keysIn(LOCAL), ...keysIn(DURABLE)].map((key) => JSON.parse(localStorage[key]));
  const moves = [...old.record.moves, { kind: 'pause', at: old.elapsedMs }];
  const migrated = { version: 2, id: old.id, record: { ...old.record, moves } };
  expect(stored).toMatchObject([migrated, migrated]);
});

test('the samples of version 2 open as the sample of version 1', async () => {
  const old = JSON.parse(fixture('saved-game-1'));
  await openPage();
  localStorage.setItem(`${LOCAL}${old.id}/${old.page}`, fixture('saved-game-2'));
  localStorage.setItem(`${LOCAL}${old.id}/${old.page}/tail`, fixture('saved-game-2-tail'));
  expect(await readAll()).toEqual([{ ...old, state: 'open' }]);
});
