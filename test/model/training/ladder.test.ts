import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/model/random.ts';
import { positionOf } from '../../../src/model/shared/position.ts';
import { PATTERNS } from '../../../src/model/solver/proof/patterns.ts';
import { makePuzzle } from '../../../src/model/solver/puzzles/maker.ts';
import { nextPattern, rungOf } from '../../../src/model/training/ladder.ts';
import { inTurnAfter, mistakesOf } from '../../../src/model/training/losses.ts';
import { isSound, puzzleGameOf, triesIn } from '../../../src/model/training/puzzle-game.ts';
import { mark, reveal } from '../../support/games.ts';

/** "rrw" is two right answers and a wrong one. A capital R is a slow one. */
const ladderOf = (...stories) =>
  PATTERNS.map((pattern, index) =>
    rungOf(
      pattern,
      [...(stories[index] ?? '')].map((letter) => ({
        isRight: letter !== 'w',
        timeMs: letter === 'R' ? 30_000 : 2000,
      })),
    ),
  );

function drawn(ladder) {
  const counts = {};
  for (let draw = 0; draw < 1000; draw++) {
    const pattern = nextPattern(ladder, () => draw / 1000);
    counts[pattern] = (counts[pattern] ?? 0) + 1;
  }
  return counts;
}

test('the mix begins at the bottom, and climbs a rung at a time', () => {
  expect(Object.keys(drawn(ladderOf()))).toEqual(['basic']);
  expect(Object.keys(drawn(ladderOf('rrw')))).toEqual(['basic']);
  expect(Object.keys(drawn(ladderOf('rrwr')))).toEqual(['basic', '1-1']);
});

test('it leans to rungs that are missed, and then to those that are slow', () => {
  const counts = drawn(ladderOf('rrrrrr', 'RRRRRR', 'rrrwww'));
  expect(counts['1-2']).toBeGreaterThan(counts['1-1']);
  expect(counts['1-1']).toBeGreaterThan(2 * counts.basic);
});

test('a rung is judged by its last twenty answers', () => {
  expect(ladderOf('w'.repeat(9) + 'rrrR'.repeat(5))[0]).toMatchObject({
    tries: 20,
    right: 20,
    medianMs: 2000,
  });
});

test.each([
  [[1300, 7000], 4150],
  [[7000, 900, 1300], 1300],
  [[], null],
])('the median of %j is %s', (times, medianMs) => {
  const answers = times.map((timeMs) => ({ isRight: true, timeMs }));
  expect(rungOf('basic', answers).medianMs).toBe(medianMs);
});

test('a position is one mistake however often it was lost, and solving any of them solves it', () => {
  const losses = Object.entries({ a: 1, b: 2, c: 1, d: null }).map(([id, puzzleKey]) => ({
    id,
    puzzleKey,
  }));
  expect(mistakesOf(losses, () => false)).toEqual(['c', 'b']);
  expect(mistakesOf(losses, (id) => id === 'a')).toEqual(['b']);
});

test.each([
  [undefined, 'dba'],
  ['d', 'bad'],
  ['c', 'bad'],
  ['a', 'dba'],
])('after %s, the mistakes go round as %s', (last, order) => {
  expect([...inTurnAfter([...'dba'], last)].join('')).toBe(order);
});

const inputs = { now: () => 0, random: seededRandom(1) };

test('a puzzle opens the provably safe cells, and no other', () => {
  const holds = fc.property(fc.nat(), fc.nat(), (seed, pick) => {
    const puzzle = makePuzzle('1-1', seed);
    const game = puzzleGameOf(puzzle, inputs, {}, (move) => isSound(puzzle, move));
    expect(positionOf(game)).toEqual(puzzle.position);
    const covered = [...game.cells.keys()].filter((cell) => !game.cells[cell].clicked);
    const [cell, tries] = [covered[pick % covered.length], []];
    triesIn(game).subscribe((attempt) => tries.push(attempt));
    game.play(reveal(cell));
    const isAllowed = puzzle.safe.includes(cell);
    expect([tries, game.cells[cell].clicked]).toEqual([
      [{ kind: 'reveal', cells: [cell], isAllowed }],
      isAllowed,
    ]);
  });
  fc.assert(holds, { numRuns: 25 });
});

test('a spread that a mark had stopped stays stopped, and a chord on a wrong flag is refused', () => {
  const puzzle = {
    layout: ['....*.'],
    position: { mines: 1, view: ['0##1##'] },
    safe: [1],
    flags: [],
  };
  const game = puzzleGameOf(puzzle, inputs, {}, (move) => isSound(puzzle, move));
  game.play(mark(2));
  game.play(reveal(3));
  expect(game.cells.map(({ face }) => face)).toEqual([
    0,
    'covered',
    'flag',
    1,
    'covered',
    'covered',
  ]);
});
