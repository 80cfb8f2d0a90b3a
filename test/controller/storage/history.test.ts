// Failures at exact moments, on shelves in memory. The browser tests use the real ones.
import { beforeEach, expect, test, vi } from 'vitest';
import * as history from '../../../src/controller/storage/history.ts';
import { gamesIn } from '../../../src/model/archive/summary.ts';
import { entryWith } from '../../model/archive/samples.ts';

const { shelves, full } = vi.hoisted(() => ({ shelves: {}, full: new Set() }));

vi.mock('../../../src/controller/storage/port.ts', () => ({
  openShelf(name) {
    const map = (shelves[name] = new Map());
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

beforeEach(() => {
  full.clear();
  for (const map of Object.values(shelves)) map.clear();
});

const counted = async (read = history.readSummary) => gamesIn((await read()).tallies);

test('games that are added at once, each twice, all count once', async () => {
  const entries = Array.from({ length: 80 }, (_, index) => entryWith({ id: `g${index}` }));
  await Promise.all([...entries, ...entries].map(history.addEntry));
  expect([await counted(), shelves.games.size]).toEqual([80, 80]);
});

test('a save that was cut short counts once when it is made again', async () => {
  full.add('games');
  await expect(history.addEntry(entryWith())).rejects.toThrow('full');
  full.clear();
  await history.addEntry(entryWith());
  expect([await counted(), shelves.games.size]).toEqual([1, 1]);
});

test('a summary that missed a game of another tab is made again', async () => {
  await history.addEntry(entryWith({ id: 'mine' }));
  shelves.games.set('theirs', entryWith({ id: 'theirs' }));
  expect([await counted(), await counted(history.checkSummary)]).toEqual([1, 2]);
});

test('a damaged game is set aside, and a backup then brings it back', async () => {
  await history.addEntry(entryWith());
  shelves.games.set('game', { version: 1, id: 'ga' });
  await history.mergeEntries([entryWith()]);
  expect([...shelves.aside.values()]).toMatchObject([{ text: '{"version":1,"id":"ga"}' }]);
  expect(await history.readEntry('game')).toEqual(entryWith());
});

test('a newer game that cannot be set aside is not overwritten, and the rest opens', async () => {
  await history.addEntry(entryWith({ id: 'good' }));
  shelves.games.set('game', { version: 2 });
  full.add('aside');
  await expect(history.addEntry(entryWith())).rejects.toThrow(/in the way/);
  expect(shelves.games.get('game')).toEqual({ version: 2 });
  expect(await counted(history.checkSummary)).toBe(1);
});

test('merging adds only what is new, even from a file that repeats itself', async () => {
  const [a, b] = [entryWith({ id: 'a' }), entryWith({ id: 'b' })];
  const fork = entryWith({ id: 'a', outcome: 'lost' });
  await history.addEntry(a);
  expect(await history.mergeEntries([a, b, { ...b }, fork])).toBe(2);
  expect(await history.mergeEntries([a, b, fork])).toBe(0);
  expect((await history.readSummary()).tallies).toMatchObject([{ played: 2, practised: 1 }]);
});

test('erasing one board leaves its no-guess games', async () => {
  await history.addEntry(entryWith({ id: 'a' }));
  await history.addEntry(entryWith({ id: 'b', record: { mode: 'no-guess' } }));
  await history.eraseEntries({ columns: 4, rows: 3, mines: 2, noGuess: false });
  expect([await history.readIds(), await counted()]).toEqual([['b'], 1]);
});
