import { expect, test } from 'vitest';
import {
  byProgress,
  parseSavedGame,
  pausedRecordOf,
  resumedGameOf,
} from '../../../src/model/records/saved-game.ts';
import { replay, STILL } from '../../../src/model/records/replay.ts';
import { savedGameWith, fixture, reveal } from './samples.ts';

const restored = (saved) => replay(pausedRecordOf(saved));

test('a saved of version 1 comes back paused, with its marks and the time since its last move', () => {
  const game = restored(parseSavedGame(JSON.parse(fixture('saved-game-1'))));
  expect([game.status, game.elapsedMs, game.practice]).toEqual(['paused', 7300, false]);
  expect(game.board.cell(8).mark).toBe('flag');
});

test('a paused game is not paused twice', () => {
  const moves = [reveal(0, 0), { kind: 'pause', at: 5000 }];
  expect(restored(savedGameWith({ record: { moves } })).record.moves).toEqual(moves);
});

test.each([
  [60_000, 67_300],
  [-60_000, 7300],
])('a ranked game with its ticket runs on: %i ms later its clock shows %i', (awayMs, shownMs) => {
  const saved = parseSavedGame(JSON.parse(fixture('saved-game-1')));
  const ranked = { ...saved, ticket: 'ticket', record: { ...saved.record, mode: 'ranked' } };
  const game = resumedGameOf(ranked, STILL, saved.savedAt + awayMs);
  expect([game.status, game.practice, game.elapsedMs]).toEqual(['playing', false, shownMs]);
  expect(game.record).toEqual(ranked.record);
});

test('without its ticket, a ranked game comes back as paused practice', () => {
  const game = restored(savedGameWith({ outcome: 'abandoned', record: { mode: 'ranked' } }));
  expect([game.status, game.practice]).toEqual(['paused', true]);
});

test('marks made before the first reveal come back, on a game that still counts', () => {
  const record = { mode: 'ranked', layout: null, moves: [{ kind: 'mark', cell: 2, at: 0 }] };
  const game = restored(parseSavedGame(savedGameWith({ timeMs: 0, record })));
  expect([game.status, game.practice, game.board.cell(2).mark]).toEqual(['ready', false, 'flag']);
});

test('a saved that could not be played is refused', () => {
  expect(() => parseSavedGame(savedGameWith({ record: { layout: null } }))).toThrow(
    /has no layout/,
  );
});

test('a starting cell must be on the board', () => {
  const saved = savedGameWith({});
  const cells = saved.record.columns * saved.record.rows;
  expect(parseSavedGame({ ...saved, start: cells - 1 }).start).toBe(cells - 1);
  expect(() => parseSavedGame({ ...saved, start: cells })).toThrow(/"start" is missing or wrong/);
});

test('of two copies the closed one wins, then the longer, then the later', () => {
  const open = { state: 'open', outcome: 'abandoned' };
  const order = [
    savedGameWith({ ...open, state: 'closed', savedAt: 1 }),
    savedGameWith({ ...open, outcome: 'lost', savedAt: 2 }),
    savedGameWith({ ...open, savedAt: 4 }),
    savedGameWith({ ...open, savedAt: 3 }),
  ];
  expect(order.toReversed().sort(byProgress)).toEqual(order);
});
