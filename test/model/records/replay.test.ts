import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game } from '../../../src/model/game.ts';
import { anatomyOf, bbbvOf, solvedBbbvOf } from '../../../src/model/records/measures.ts';
import { replay } from '../../../src/model/records/replay.ts';
import { parseRecord } from '../../../src/model/records/schema.ts';
import { facesOf, gameOn, inputsOf, pause, reveal } from '../../support/games.ts';
import { playScript, scripts } from '../../support/scripts.ts';

test('any record, through JSON and a replay, gives the same game', () => {
  const repeats = fc.property(scripts, fc.boolean(), (script, isLaidLate) => {
    const setup = isLaidLate ? { ...script.setup, layout: null } : script.setup;
    const game = playScript({ ...script, setup });
    // A record ends with its last move, and so would miss the time since.
    game.play(pause);
    const again = replay(parseRecord(JSON.parse(JSON.stringify(game.record))));
    const stateOf = (game) => [game.record, facesOf(game), game.status, game.elapsedMs];
    expect(stateOf(again)).toEqual(stateOf(game));
  });
  fc.assert(repeats, { numRuns: 200 });
});

test('a replayed game carries on by the live clock', () => {
  let time = 0;
  const game = gameOn('.*.*.', { now: () => time });
  game.play(reveal(0));
  time = 1500;
  game.play(reveal(2));

  time = 90_000;
  const again = replay(
    game.record,
    inputsOf(() => time),
  );
  time += 250;
  again.play(reveal(4));
  expect([again.status, again.elapsedMs]).toEqual(['won', 1750]);
});

const { record } = new Game({ columns: 3, rows: 1, mines: 1 }, inputsOf());
const at = (time, cell) => ({ ...reveal(cell), at: time });

test.each([
  ['text', 'Not a game record'],
  [{ ...record, version: 2 }, 'format 2, from a newer Marblesweeper'],
  [{ ...record, rules: {} }, 'rules.firstClick is missing or wrong'],
  [{ ...record, columns: 1e9 }, 'Columns must be a whole number from 1 to 100'],
  [{ ...record, moves: [at(0, 3)] }, 'from 0 to 2, not 3'],
  [{ ...record, moves: [at(5, 0), at(4, 2)] }, 'Move 2 is timed before'],
  [{ ...record, moves: [at(0, 0)] }, 'reveals a cell but has no layout'],
])('a bad record is refused with its cause (%#)', (data, cause) => {
  expect(() => replay(parseRecord(data))).toThrow(cause);
});

test('3BV is the openings and the lone numbers, and an opening is solved only when whole', () => {
  const anatomy = anatomyOf(['..*.*..']);
  expect(bbbvOf(anatomy)).toBe(3);
  expect(solvedBbbvOf(anatomy, (cell) => [0, 1, 3, 6].includes(cell))).toBe(2);
});
