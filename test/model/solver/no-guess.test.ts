import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { indexOf, neighboursOf, pointOf } from '../../../src/model/grid.ts';
import { fieldOf, keptClear, layoutOf, minesIn } from '../../../src/model/minefield.ts';
import { seededRandom } from '../../../src/model/random.ts';
import { NoBoardError } from '../../../src/model/solver/errors.ts';
import { generateNoGuess } from '../../../src/model/solver/library.ts';
import { Candidate } from '../../../src/model/solver/no-guess/candidate.ts';
import { generate } from '../../../src/model/solver/no-guess/generator.ts';
import { EXPERT } from './boards.ts';
import { isClearedByLogic } from './oracle.ts';

const corner = { column: 0, row: 0 };
const expert = { ...EXPERT, start: corner, seed: 1 };

function expectFair(request) {
  const { columns, rows, mines, start } = request;
  const layout = generateNoGuess(request);
  expect(fieldOf(layout)).toEqual({ columns, rows, mines });
  const isMine = minesIn(layout);
  expect(neighboursOf(request, indexOf(request, start)).filter((cell) => isMine[cell])).toEqual([]);
  expect(isClearedByLogic(layout, start)).toBe(true);
}

describe('generateNoGuess', () => {
  it('makes boards that a plain checker clears, at any size, density and start', () => {
    const side = fc.integer({ min: 5, max: 24 });
    const requests = fc
      .tuple(side, side, fc.integer({ min: 0, max: 40 }), fc.nat(), fc.maxSafeInteger())
      .map(([columns, rows, percent, cell, seed]) => ({
        columns,
        rows,
        mines: Math.floor((columns * rows * percent) / 100),
        start: pointOf({ columns, rows }, cell % (columns * rows)),
        seed,
      }));
    fc.assert(fc.property(requests, expectFair), { numRuns: 100 });
  });

  it.each([
    [1, 1, 0, 0, 0],
    [2, 1, 0, 1, 0],
    [100, 1, 40, 50, 0],
    [1, 100, 40, 0, 0],
    [100, 2, 80, 30, 1],
    [3, 100, 120, 1, 99],
    [4, 4, 6, 1, 1],
    [30, 16, 99, 29, 15],
    [100, 100, 4000, 50, 50],
  ])('makes %i × %i with %i mines from column %i, row %i', (columns, rows, mines, column, row) => {
    expectFair({ columns, rows, mines, start: { column, row }, seed: 7 });
  });

  it('keeps only the start clear where the mines would not fit otherwise', () => {
    const start = { column: 1, row: 1 };
    const layout = generateNoGuess({ columns: 4, rows: 3, mines: 4, start, seed: 1 });
    expect(isClearedByLogic(layout, start)).toBe(true);
  });

  it.each([99, 190])('gives the same %i mines for the same seed only', (mines) => {
    const [first, other, again] = [1, 2, 1].map((seed) =>
      generateNoGuess({ ...expert, mines, seed }),
    );
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it('draws every solvable layout equally often', () => {
    const field = { columns: 4, rows: 4, mines: 2 };
    const places = [2, 3, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
    const solvable = places
      .flatMap((a) => places.filter((b) => b > a).map((b) => [a, b]))
      .map((mines) => layoutOf(field, (cell) => mines.includes(cell)))
      .filter((layout) => isClearedByLogic(layout, corner));
    const counts = new Map(solvable.map((layout) => [layout.join(), 0]));
    const each = 100;
    for (let seed = 0; seed < each * solvable.length; seed++) {
      const key = generateNoGuess({ ...field, start: corner, seed }).join();
      counts.set(key, counts.get(key) + 1);
    }
    const chiSquared = [...counts.values()].reduce((sum, n) => sum + (n - each) ** 2 / each, 0);
    expect(chiSquared).toBeLessThan(counts.size + 4 * Math.sqrt(2 * counts.size));
  });

  it('reports progress that rises to 1', () => {
    const shares = [];
    generate({ ...expert, mines: 190 }, (share) => shares.push(share));
    expect(shares.length).toBeGreaterThan(1);
    expect(shares).toEqual([...new Set(shares)].sort((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
  });

  it.each([
    [{ mines: 193 }, /at most 40 % mines, which is 192/],
    [{ columns: 2, rows: 1, mines: 1 }, /at most 40 %/],
    [{ columns: 2, rows: 2, mines: 1 }, /2 × 2 board with 1 mine/],
    [{ columns: 30, rows: 2, mines: 11 }, /30 × 2 board with 11 mines/],
  ])('says that there is no board for %j', (change, message) => {
    const refusal = { name: NoBoardError.name, message: expect.stringMatching(message) };
    expect(() => generateNoGuess({ ...expert, ...change })).toThrow(
      expect.objectContaining(refusal),
    );
  });

  it.each([
    [{ columns: 101 }, /Columns .* from 1 to 100, not 101/],
    [{ rows: 0 }, /Rows .* not 0/],
    [{ rows: 2.5 }, /Rows must be a whole number/],
    [{ mines: -1 }, /Mines .* not -1/],
    [{ mines: '9' }, /Mines .* whole number/],
    [{ start: { column: 30, row: 0 } }, /start must be on the board.* not column 30/],
    [{ start: { column: 0, row: 0.5 } }, /start must be on the board.* row 0.5/],
    [{ start: undefined }, /start must be on the board/],
    [{ seed: NaN }, /seed .* not NaN/],
    [{ seed: undefined }, /seed .* not undefined/],
  ])('refuses %j', (change, message) => {
    expect(() => generateNoGuess({ ...expert, ...change })).toThrow(message);
  });

  it('refuses to work without a request', () => {
    expect(() => generateNoGuess()).toThrow(/request needs/);
  });
});

describe('a coin toss', () => {
  it.each([
    [{ columns: 5, rows: 5, mines: 6 }, 'opening'],
    [{ columns: 8, rows: 2, mines: 3 }, 'opening'],
    [{ columns: 3, rows: 2, mines: 3 }, 'cell'],
  ])('is found on %j only in layouts that no logic clears', (field, rule) => {
    const random = seededRandom(1);
    const candidate = new Candidate(field, keptClear(field, 0, rule));
    const refused = [];
    for (let draw = 0; draw < 300; draw++) {
      candidate.redraw(random);
      if (candidate.hasCoinToss(0)) refused.push(layoutOf(field, (cell) => candidate.mines[cell]));
    }
    expect(refused.length).toBeGreaterThan(20);
    expect(refused.filter((layout) => isClearedByLogic(layout, corner))).toEqual([]);
  });
});
