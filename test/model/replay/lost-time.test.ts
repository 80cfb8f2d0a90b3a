import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay } from '../../../src/model/records/replay.ts';
import { Timeline } from '../../../src/model/records/timeline.ts';
import { missedChordsIn, positionAfter, stallsIn } from '../../../src/model/replay/lost-time.ts';
import { positionOf } from '../../../src/model/shared/position.ts';
import { anyRecord, recordOf } from './games.ts';

const LAYOUT = ['*...*', '.....', '*...*'];
const turnsOf = (record) => new Timeline(record).turns;
const chordsIn = (record) => missedChordsIn(record, turnsOf(record));

test('stalls come longest first, and a wasted click ends none', () => {
  const moves = 'reveal 6 0, reveal 1 500, mark 0 3500, reveal 0 9000, reveal 5 15500';
  expect(stallsIn(turnsOf(recordOf(LAYOUT, moves)))).toEqual([
    { kind: 'stall', move: 4, at: 3500, ms: 12000 },
    { kind: 'stall', move: 2, at: 500, ms: 3000 },
  ]);
});

test('clicks around a number that has its flags are a missed chord', () => {
  const clicks = 'reveal 1 3, reveal 5 4, reveal 11 5';
  expect(chordsIn(recordOf(LAYOUT, `reveal 6 0, mark 0 1, mark 10 2, ${clicks}`))).toMatchObject([
    { move: 3, cell: 6, clicked: [1, 5, 11], toFlag: [], saves: 2 },
  ]);
  expect(chordsIn(recordOf(LAYOUT, `reveal 6 0, ${clicks}`))).toEqual([]);
  expect(chordsIn(recordOf(LAYOUT, 'reveal 6 0, mark 0 1, mark 10 2, chord 6 3'))).toEqual([]);
});

test('each missed chord, when played, opens the clicked cells and no mine', () => {
  let found = 0;
  const check = (record) => {
    for (const { move, cell, clicked, toFlag } of chordsIn(record)) {
      const game = replay({ ...record, moves: record.moves.slice(0, move) });
      expect(positionOf(game)).toEqual(positionAfter(record, turnsOf(record).slice(0, move)));
      const mark = (each, wanted) => {
        while (game.board.cell(each).mark !== wanted) game.play({ kind: 'flag', cell: each });
      };
      for (const mine of toFlag) mark(mine, 'flag');
      for (const safe of clicked) mark(safe, 'none');
      game.play({ kind: 'chord', cell });
      expect(game.status).not.toBe('lost');
      for (const safe of clicked) expect(game.board.cell(safe).clicked).toBe(true);
      found++;
    }
  };
  const flagged = recordOf(LAYOUT, 'reveal 6 0, mark 0 1, mark 10 2, reveal 1 3, reveal 5 4');
  fc.assert(fc.property(anyRecord, check), { numRuns: 100, examples: [[flagged]] });
  expect(found).toBeGreaterThan(0);
});
