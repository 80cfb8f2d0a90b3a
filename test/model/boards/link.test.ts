import { expect, test } from 'vitest';
import { parseBoardLink } from '../../../src/model/boards/link.ts';

const parse = (fragment) => parseBoardLink(Object.fromEntries(new URLSearchParams(fragment)));
const board = (columns, rows, mines) => ({ columns, rows, mines });

test.each([
  ['preset=expert', { board: board(30, 16, 99), mode: 'classic' }],
  ['preset=Wide&seed=7', { board: board(32, 16, 99), seed: 7 }],
  ['preset=classroom&noguess=1', { board: board(20, 20, 100), mode: 'no-guess' }],
  ['preset=desktop', { board: board(16, 12, 38) }],
  ['ranked=1', { board: board(9, 9, 10), mode: 'ranked' }],
  ['columns=100&rows=1&mines=0&seed=0', { board: board(100, 1, 0), seed: 0 }],
  ['layout=..*-...-*..', { board: board(3, 3, 2), layout: ['..*', '...', '*..'] }],
  ['layout=.%2A', { layout: ['.*'] }],
])('#%s', (fragment, link) => {
  expect(parse(fragment)).toMatchObject(link);
});

test.each([
  ['columns=0&rows=9&mines=1', 'Columns must be a whole number from 1 to 100, not 0.'],
  ['columns=9&rows=101&mines=1', 'Rows must be a whole number from 1 to 100, not 101.'],
  ['columns=2.5&rows=9&mines=1', 'not 2.5.'],
  ['columns=abc&rows=9&mines=1', 'Columns must be a whole number from 1 to 100, not "abc".'],
  ['columns=0x10&rows=9&mines=1', 'not "0x10".'],
  ['columns=3&rows=3&mines=9', 'Mines on a 3 × 3 board must be a whole number from 0 to 8, not 9.'],
  ['columns=3&rows=3&mines=-1', 'from 0 to 8, not -1.'],
  ['columns=3&rows=3', 'from 0 to 8, but it is missing.'],
  ['preset=constructor', 'The preset must be one of beginner, intermediate, expert'],
  ['seed=1.5', 'The seed must be a whole number'],
  ['layout=...-..', 'row 1 has 3 cells and row 2 has 2'],
  ['layout=.x', 'not "x"'],
  ['layout=**', 'from 0 to 1, not 2'],
  ['layout=', 'Columns must be'],
  [`layout=${'.'.repeat(101)}`, 'from 1 to 100, not 101'],
  ['layout=.*&noguess=1', 'A given layout cannot be a no-guess game'],
  ['noguess=maybe', 'must be 0 or 1'],
  ['ranked=1&seed=1', 'A game with a seed cannot be ranked'],
  ['preset=wide&ranked=1', 'Only Beginner, Intermediate and Expert'],
])('#%s is refused with its cause', (fragment, cause) => {
  expect(() => parse(fragment)).toThrow(cause);
});
