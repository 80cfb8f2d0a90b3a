import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAIN_PRESETS, PRESETS } from '../../../src/model/shared/presets.ts';
import { rankedLayout } from '../../../src/model/ranking/protocol.ts';
import { publicNameOf } from '../../../src/model/ranking/name.ts';
import * as verdict from '../../../src/model/ranking/verdict.ts';
import { weekOf } from '../../../src/model/ranking/week.ts';
import { finish } from '../../../src/model/solver/no-guess/search.ts';
import { lostGame, wonDaily, wonGame, wonNoGuess } from '../../support/ranked.ts';

const SEED = 7;
const HOUR = 3_600_000;
const win = wonGame(SEED);
const winOn = (seed, ageMs, record) => finish(verdict.winOn({ seed, ageMs }, record));

describe('winOn', () => {
  it('accepts any win on the board of its seed, and on no other', () => {
    const games = [
      fc.nat(),
      fc.constantFrom(...MAIN_PRESETS),
      fc.nat(80),
      fc.integer({ min: 5000, max: HOUR }),
    ];
    fc.assert(
      fc.property(...games, (seed, preset, start, timeMs) => {
        const record = wonGame(seed, { preset, start, timeMs });
        expect(winOn(seed, HOUR, record)).toEqual({ ranking: preset, timeMs, record });
        expect(() => winOn(seed + 1, HOUR, record)).toThrow(
          'not played on the board of its ticket',
        );
      }),
      { numRuns: 25 },
    );
  });

  it('replays by the player’s own rules for marks and chords', () => {
    // Without question marks, the second mark clears the cell, so that the first reveal opens it.
    const marks = [1, 2].map(() => ({ kind: 'mark', cell: win.moves[0].cell, at: 0 }));
    const marked = { ...win, moves: [...marks, ...win.moves] };
    const rules = { ...win.rules, questionMarks: false, clickChords: false };
    expect(winOn(SEED, HOUR, { ...marked, rules }).record.rules).toEqual(rules);
    expect(() => winOn(SEED, HOUR, marked)).toThrow();
  });

  it('starts the board from the first reveal that opens a cell', () => {
    const guarded = [
      { kind: 'mark', cell: 80, at: 0 },
      { kind: 'reveal', cell: 80, at: 0 },
      { kind: 'reveal', cell: null, at: 0 },
      { kind: 'flag', cell: 80, at: 0 },
    ];
    expect(winOn(SEED, HOUR, { ...win, moves: [...guarded, ...win.moves] }).timeMs).toBe(10_000);
  });

  it('takes the time from the replay, and keeps no move made after the end', () => {
    const late = [...win.moves, { kind: 'reveal', cell: 0, at: 20_000 }];
    const moves = late.map((move) => ({ ...move, at: move.at + 500 }));
    expect(winOn(SEED, HOUR, { ...win, moves })).toEqual({
      ranking: 'beginner',
      timeMs: 10_000,
      record: win,
    });
  });

  const [first, ...rest] = win.moves;
  it.each([
    ['a loss', lostGame(SEED), 'not-won', 'was lost'],
    ['an unfinished game', { ...win, moves: win.moves.slice(0, -1) }, 'not-won', 'not finished'],
    ['no moves', { ...win, moves: [] }, 'not-won', 'not begun'],
    ['no layout', { ...win, layout: null }, 'not-won', 'not begun'],
    ['an unranked board', wonGame(SEED, { preset: 'easy' }), 'other-board', 'Only Beginner'],
    ['practice', { ...win, practice: true }, 'not-ranked', 'practice'],
    ['another mode', { ...win, mode: 'classic' }, 'not-ranked', 'not played as a ranked'],
    [
      'other rules',
      { ...win, rules: { ...win.rules, firstClick: 'cell' } },
      'not-ranked',
      'firstClick',
    ],
    [
      'a pause',
      { ...win, moves: [first, { kind: 'pause', at: 0 }, ...rest] },
      'not-ranked',
      'no pause',
    ],
    ['no time at all', wonGame(SEED, { timeMs: 0 }), 'impossible-time', 'Nobody makes'],
  ])('refuses %s', (_, record, code, reason) => {
    const refusal = expect.objectContaining({ code, message: expect.stringContaining(reason) });
    expect(() => winOn(SEED, HOUR, record)).toThrow(refusal);
  });

  it('holds the time against the age of the ticket, with a second to spare', () => {
    expect(winOn(SEED, 9000, win).timeMs).toBe(10_000);
    expect(() => winOn(SEED, 8999, win)).toThrow('longer than its ticket has existed');
  });

  it('allows a hundred openings a second, and no more', () => {
    const timeMs = rest.length * 10;
    expect(winOn(SEED, HOUR, wonGame(SEED, { timeMs })).timeMs).toBe(timeMs);
    expect(() => winOn(SEED, HOUR, wonGame(SEED, { timeMs: timeMs - 1 }))).toThrow('Nobody makes');
  });
});

it('takes a no-guess win only on the no-guess board of its seed', () => {
  const [classic, noGuess] = [wonGame, wonNoGuess].map((won) => won(SEED, { preset: 'expert' }));
  expect(winOn(SEED, HOUR, noGuess).ranking).toBe('expert/no-guess');
  for (const record of [
    { ...classic, mode: noGuess.mode },
    { ...noGuess, mode: classic.mode },
    wonNoGuess(SEED + 1, { preset: 'expert' }),
  ])
    expect(() => winOn(SEED, HOUR, record)).toThrow('not played on the board of its ticket');
  expect(() => winOn(SEED, HOUR, { ...noGuess, mode: 'no-guess' })).toThrow(
    'not played as a ranked',
  );
});

it('takes a daily win with its pauses, from the marked cell of its own date', () => {
  const { record } = wonDaily('2024-01-01', 'Ada', 50_000);
  const [first, ...rest] = record.moves;
  const check = (moves, date = '2024-01-01') =>
    finish(verdict.winOn({ date, ageMs: HOUR }, { ...record, moves }));
  const pause = ['pause', 'resume'].map((kind) => ({ kind, at: 0 }));
  expect(check([first, ...pause, ...rest])).toMatchObject({
    ranking: 'daily/2024-01-01',
    timeMs: 50_000,
  });
  expect(() => check([{ ...rest[0], at: 0 }, ...record.moves])).toThrow('marked cell');
  expect(() => check(record.moves, '2024-01-02')).toThrow(
    expect.objectContaining({ code: 'other-board' }),
  );
  expect(() => check(record.moves.slice(0, -1))).toThrow('not finished');
});

it('deals a seed as it always has, because tickets outlive an upgrade', () => {
  expect(rankedLayout(PRESETS.beginner, 40, 2 ** 47 + 7).join('-')).toMatchInlineSnapshot(
    `"..*......-..*......-..**.....-........*-..*......-.........-..*......-.......*.-.*....*.."`,
  );
});

describe('publicNameOf', () => {
  it.each([
    ['  Ada \t\n Byron ', 'Ada Byron'],
    ['A\u0000da', 'A da'],
    ['\u202eAda\ud800', 'Ada'],
    ['Zoe\u0308', 'Zo\u00eb'],
    ['<b>"x"</b>', '<b>"x"</b>'],
    ['💣'.repeat(40), '💣'.repeat(40)],
  ])('reads %j as %j', (typed, name) => expect(publicNameOf(typed)).toBe(name));

  it.each([
    ['', 'visible'],
    [' \u200b\u3164', 'visible'],
    ['x'.repeat(41), 'at most 40'],
  ])('refuses %j', (typed, reason) => expect(() => publicNameOf(typed)).toThrow(reason));
});

it('starts a week on Monday at midnight, UTC', () => {
  const monday = Date.parse('2024-01-01T00:00:00Z');
  const weeks = [-1, 0, 7 * 24 * HOUR - 1, 7 * 24 * HOUR].map(
    (ms) => weekOf(monday + ms) - weekOf(monday),
  );
  expect(weeks).toEqual([-1, 0, 0, 1]);
});
