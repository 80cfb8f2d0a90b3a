// The package as a program in plain JavaScript calls it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';

const { cuesOf, Game, replay, seededRandom } = library;
const FIELD = { columns: 3, rows: 1, mines: 1 };
const INPUTS = { now: () => 0, random: Math.random };
const game = () => Game.fromLayout(['.*.'], INPUTS);
const reveals = (...times) => times.map((at, index) => ({ kind: 'reveal', cell: 2 * index, at }));

test.each([
  ['needs a setup', () => new Game()],
  ['need "now"', () => new Game(FIELD)],
  ['need "now"', () => new Game(FIELD, { ...INPUTS, now: 1000 })],
  ['need "now"', () => new Game(FIELD, { ...INPUTS, now: Date })],
  ['need "random"', () => new Game(FIELD, { ...INPUTS, random: 7 })],
  ['seededRandom(1)', () => new Game(FIELD, { ...INPUTS, random: seededRandom })],
  ['or "ranked-no-guess", not "hard"', () => new Game({ ...FIELD, mode: 'hard' }, INPUTS)],
  ['or "none", not "safe"', () => new Game({ ...FIELD, rules: { firstClick: 'safe' } }, INPUTS)],
  ['true or false, not "no"', () => Game.fromLayout(['.*'], INPUTS, { questionMarks: 'no' })],
  ['no rule "questions"', () => Game.fromLayout(['.*'], INPUTS, { questions: false })],
  ['an array of strings', () => Game.fromLayout('.*.', INPUTS)],
  ['an array of strings', () => Game.fromLayout([['.', '*']], INPUTS)],
  ['needs a seed', () => seededRandom()],
  ['needs a seed', () => seededRandom(0.5)],
  ['A move is an object', () => game().play()],
  ['not "2"', () => game().play({ kind: 'reveal', cell: '2' })],
  ['not an object', () => game().play({ kind: 'reveal', cell: { column: 0, row: 0 } })],
  ['turn$', () => cuesOf(game())],
  ['not an object', () => replay(JSON.stringify(game().record))],
  ['a newer Marblesweeper', () => replay({ ...game().record, version: 2 })],
  ['moves.0.at is missing', () => replay({ ...game().record, moves: reveals(undefined) })],
  ['Move 2 is timed before', () => replay({ ...game().record, moves: reveals(5, 4) })],
  ['need "random"', () => replay(game().record, { now: () => 0 })],
])('a bad argument throws at once: %s (%#)', (cause, call) => {
  expect(call).toThrow(cause);
});

test('a rule that is undefined has its default, in the game and in its record', () => {
  const played = Game.fromLayout(['.*.'], INPUTS, { questionMarks: undefined });
  played.play({ kind: 'mark', cell: 2 });
  played.play({ kind: 'mark', cell: 2 });
  expect(played.cells[2].face).toBe('question');
  expect(replay(JSON.parse(JSON.stringify(played.record))).cells[2].face).toBe('question');
});

test("the manual's sample clears a no-guess board with the solver", () => {
  const [, sample] = /## With the solver[^]*?```js\nimport .*\n([^]*?)```/.exec(
    readFileSync('docs/library.md', 'utf8'),
  );
  const run = new Function(...Object.keys(library), `${sample}; return game.status;`);
  expect(run(...Object.values(library))).toBe('won');
});
