// Failures at exact moments, on stores in memory. The browser tests use the real ones.
import { beforeEach, expect, test, vi } from 'vitest';
import { openDatabase } from '../../../src/controller/services/storage/database.ts';
import { BrowserStorage } from '../../../src/controller/services/storage/storage.ts';
import { gamesIn } from '../../../src/model/records/summary.ts';
import { entryWith } from '../../model/records/samples.ts';

const { stores, full } = vi.hoisted(() => ({ stores: {}, full: new Set() }));

vi.mock('../../../src/controller/services/storage/async-store.ts', () => ({
  openAsyncStore(name) {
    const map = (stores[name] = new Map());
    return {
      get: async (key) => map.get(key) ?? null,
      set: async (key, value) => {
        if (full.has(name)) throw new Error('full');
        map.set(key, value);
      },
      remove: async (key) => void map.delete(key),
      keys: async () => [...map.keys()],
      count: async () => map.size,
      clear: async () => map.clear(),
    };
  },
}));

let history;
beforeEach(() => {
  full.clear();
  history = openDatabase(new BrowserStorage()).history;
});

const counted = async (summary = history.readSummary()) => gamesIn((await summary).tallies);

test('games that are added at once, each twice, all count once', async () => {
  const entries = Array.from({ length: 80 }, (_, index) => entryWith({ id: `g${index}` }));
  await Promise.all([...entries, ...entries].map((entry) => history.add(entry)));
  expect([await counted(), stores.games.size]).toEqual([80, 80]);
});

test('a save that was cut short counts once when it is made again', async () => {
  full.add('games');
  await expect(history.add(entryWith())).rejects.toThrow('full');
  full.clear();
  await history.add(entryWith());
  expect([await counted(), stores.games.size]).toEqual([1, 1]);
});

test('a summary that missed a game of another tab is made again', async () => {
  await history.add(entryWith({ id: 'mine' }));
  stores.games.set('theirs', entryWith({ id: 'theirs' }));
  expect([await counted(), await counted(history.checkSummary())]).toEqual([1, 2]);
});

test('a damaged game is quarantined, and a backup then brings it back', async () => {
  await history.add(entryWith());
  stores.games.set('game', { version: 1, id: 'ga' });
  await history.merge([entryWith()]);
  expect([...stores.aside.values()]).toMatchObject([{ text: '{"version":1,"id":"ga"}' }]);
  expect(await history.read('game')).toEqual(entryWith());
});

test('a newer game that cannot be quarantined is not overwritten, and the rest opens', async () => {
  await history.add(entryWith({ id: 'good' }));
  stores.games.set('game', { version: 2 });
  full.add('aside');
  await expect(history.add(entryWith())).rejects.toThrow(/in the way/);
  expect(stores.games.get('game')).toEqual({ version: 2 });
  expect(await counted(history.checkSummary())).toBe(1);
});

test('merging adds only what is new, even from a file that repeats itself', async () => {
  const [a, b] = [entryWith({ id: 'a' }), entryWith({ id: 'b' })];
  const fork = entryWith({ id: 'a', outcome: 'lost' });
  await history.add(a);
  expect(await history.merge([a, b, { ...b }, fork])).toBe(2);
  expect(await history.merge([a, b, fork])).toBe(0);
  expect((await history.readSummary()).tallies).toMatchObject([{ played: 2, practised: 1 }]);
});

test('erasing one board leaves its no-guess games', async () => {
  await history.add(entryWith({ id: 'a' }));
  await history.add(entryWith({ id: 'b', record: { mode: 'no-guess' } }));
  await history.erase({ columns: 4, rows: 3, mines: 2, noGuess: false });
  expect([await history.readIds(), await counted()]).toEqual([['b'], 1]);
});

test('every page is in order, and the first ones list no keys', async () => {
  const ids = Array.from({ length: 300 }, (_, index) => `g${999 - index}`);
  await history.merge(ids.slice(1).map((id, savedAt) => entryWith({ id, savedAt })));
  await history.add(entryWith({ id: ids[0] }));
  const listing = vi.spyOn(stores.games, 'keys');
  for (const [first, listings] of [
    [0, 0],
    [225, 0],
    [240, 1],
    [290, 2],
  ]) {
    const page = await history.readPage(first, 25);
    expect(page.map(({ id }) => id)).toEqual(ids.slice(first, first + 25));
    expect(listing).toHaveBeenCalledTimes(listings);
  }
});
