import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bunchesOf } from '../../../src/model/inspector/columns.ts';
import { NO_SECRETS, secretsOf, stepsOf } from '../../../src/model/inspector/steps.ts';
import { Trace } from '../../../src/model/inspector/trace.ts';
import { stepInWords } from '../../../src/view/inspector/wording.ts';
import { mark, reveal } from '../../support/games.ts';
import { anyGame, clocked, onLayout } from './games.ts';

const shownOf = (game, chosen) =>
  stepsOf(new Trace(game.record).emissions, chosen, secretsOf(game, chosen));

test('two games that look the same have the same steps, whichever cell is chosen', () => {
  const moves = [reveal(0), mark(3)];
  const [one, other] = ['..**..', '..*..*'].map((row) => onLayout([row], moves).game);
  for (let chosen = 0; chosen < 6; chosen++)
    expect(shownOf(one, chosen)).toEqual(shownOf(other, chosen));
});

test('content is shown once the cell is open, or the game is over', () => {
  const { game, play } = onLayout(['.*.'], [reveal(0)]);
  const contentOf = (cell) => shownOf(game, cell).find(({ lane }) => lane === 'content').value;
  expect([0, 1, 2].map(contentOf)).toEqual([1, 'hidden', 'hidden']);
  play(reveal(1));
  expect([0, 1, 2].map(contentOf)).toEqual([1, 'mine', 1]);
});

test('a pause hides the clues of a game that counts', () => {
  const { game } = onLayout(['..*.'], [reveal(0), { kind: 'pause' }]);
  const clues = () =>
    shownOf(game, 1).filter(({ owner, value }) => owner !== undefined && typeof value === 'number');
  expect(clues()).toEqual([]);
  game.makePractice();
  expect(clues()).toHaveLength(3);
});

test('a move that changed nothing says why', () => {
  const { game } = onLayout(['.*.'], [mark(2), reveal(2)]);
  expect(stepInWords(game.field, shownOf(game, 0).at(-1))).toBe(
    'turn$: changed nothing, because a mark guards that cell',
  );
});

test('a flood of 400 cells is one marble, which opens up at the cursor', () => {
  const { game } = onLayout(
    [...Array(20).fill('.'.repeat(20)), '*'.repeat(20), '.'.repeat(20)],
    [reveal(0)],
  );
  const steps = shownOf(game, 439);
  const flood = (cursor) =>
    bunchesOf(steps, cursor)
      .filter(({ first }) => first.lane === 'faces')
      .map(({ count }) => count);
  expect(flood(null)).toEqual([400]);
  expect(flood(steps.filter(({ lane }) => lane === 'faces')[100])).toEqual([100, 1, 299]);
});

test('every step is drawn once, and no marble covers another', () => {
  const draws = ({ setup, seed, moves, chosen }, place) => {
    const { game, play } = clocked(setup, seed);
    moves.forEach(play);
    const steps = stepsOf(new Trace(game.record).emissions, chosen, NO_SECRETS);
    const cursor = steps[place % steps.length];
    const bunches = bunchesOf(steps, cursor);
    expect(bunches.reduce((sum, { count }) => sum + count, 0)).toBe(steps.length);
    expect(new Set(bunches.map(({ first, column }) => `${first.lane} ${column}`)).size).toBe(
      bunches.length,
    );
    expect(bunches.find(({ first }) => first === cursor).count).toBe(1);
  };
  fc.assert(fc.property(anyGame, fc.nat(), draws), { numRuns: 50 });
});
