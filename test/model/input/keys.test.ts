import { map } from 'rxjs';
import { describe, expect, test } from 'vitest';
import { keyActionsOf, stepFrom } from '../../../src/model/input/keys.ts';
import { nextNumber } from '../../../src/model/input/next-number.ts';
import { gameOn, mark, reveal } from '../../support/games.ts';
import { marbles } from '../../support/marbles.ts';

const KEYS = {
  a: { key: 'ArrowLeft', focus: 'board' },
  A: { key: 'ArrowLeft', focus: 'page' },
  w: { key: 'ArrowLeft', focus: 'nowhere' },
  f: { key: 'f', focus: 'board' },
  F: { key: 'F', focus: 'board', shift: true },
  t: { key: 'f', focus: 'text' },
  c: { key: 'f', focus: 'board', ctrl: true },
  m: { key: 'p', focus: 'board', system: true },
  e: { key: 'Enter', focus: 'board' },
  E: { key: 'Enter', focus: 'page' },
  p: { key: 'p', focus: 'page' },
  2: { key: 'F2', focus: 'text' },
  r: { key: 'а', code: 'KeyF', focus: 'board' },
  g: { key: 'π', code: 'KeyP', focus: 'page' },
  d: { key: 'u', code: 'KeyF', focus: 'board' },
  h: { key: 'Home', focus: 'board', ctrl: true },
};
const COMMANDS = {
  s: 'ArrowLeft',
  b: 'to-board',
  m: 'mark',
  r: 'reveal',
  p: 'pause',
  n: 'new-game',
  h: 'CtrlHome',
};

// prettier-ignore
describe.each([
  ['a step, a mark and a reveal',          '-a-f-t-e',
                                           '-s-m---r'],
  ['letters ignore case, not Ctrl or Alt', '-F-c-m-h',
                                           '-m-----h'],
  ['Russian and Greek by place, not Dvorak', '-r-g-d',
                                             '-m-p--'],
  ['off the board',                        '-A-E-p-2-w',
                                           '-----p-n-b'],
])('%s', (_, keys, commands) => {
  test(`${keys} gives ${commands}`, marbles(({ hot, expectObservable }) => {
    const action$ = keyActionsOf(hot(keys, KEYS)).pipe(map(({ action }) => action));
    expectObservable(action$).toBe(commands, COMMANDS);
  }));
});

test.each([
  ['ArrowLeft', 10, 10],
  ['ArrowRight', 19, 19],
  ['ArrowUp', 13, 3],
  ['ArrowDown', 13, 23],
  ['Home', 13, 10],
  ['End', 13, 19],
  ['PageUp', 13, 3],
  ['PageDown', 13, 63],
  ['CtrlHome', 13, 0],
  ['CtrlEnd', 13, 99],
])('on 10 × 10, %s goes from %i to %i', (step, from, to) => {
  expect(stepFrom({ columns: 10, rows: 10 }, from, step)).toBe(to);
});

test('the jump finds numbers with covered neighbours, both ways, and passes finished ones', () => {
  const game = gameOn('.*...*.');
  expect(nextNumber(game, 0, 1)).toBeNull();
  game.play(reveal(3));
  expect([2, 4].map((from) => nextNumber(game, from, 1))).toEqual([4, 2]);
  expect(nextNumber(game, 3, -1)).toBe(2);
  game.play(mark(1));
  expect(nextNumber(game, 0, 1)).toBe(4);
});
