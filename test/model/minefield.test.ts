import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fieldOf, layMines } from '../../src/model/minefield.ts';
import { seededRandom } from '../../src/model/random.ts';

const side = fc.integer({ min: 1, max: 14 });
const requests = fc.tuple(side, side).chain(([columns, rows]) =>
  fc.record({
    field: fc.nat(columns * rows - 1).map((mines) => ({ columns, rows, mines })),
    start: fc.nat(columns * rows - 1),
    rule: fc.constantFrom('opening', 'cell', 'none'),
    seed: fc.maxSafeInteger(),
  }),
);

test('the mine count is exact, the first click is as safe as its rule says, and a seed repeats', () => {
  const holds = fc.property(requests, ({ field, start, rule, seed }) => {
    const layout = layMines(field, start, rule, seededRandom(seed));
    expect(fieldOf(layout)).toEqual(field);
    expect(layMines(field, start, rule, seededRandom(seed))).toEqual(layout);

    const [column, row] = [start % field.columns, Math.floor(start / field.columns)];
    const area = layout
      .slice(Math.max(0, row - 1), row + 2)
      .map((line) => line.slice(Math.max(0, column - 1), column + 2))
      .join('');
    if (rule !== 'none') expect(layout[row][column]).toBe('.');
    const fits = field.mines <= field.columns * field.rows - area.length;
    if (rule === 'opening' && fits) expect(area).not.toContain('*');
  });
  fc.assert(holds, { numRuns: 500 });
});

test.each([
  // The last number is chi-squared at p = 0.001 for that many layouts.
  ['opening', 56, 93.2],
  ['cell', 165, 225.7],
  ['none', 220, 289.4],
])('under the rule "%s", each of the %i layouts is equally likely', (rule, layouts, limit) => {
  const EACH = 100;
  const counts = new Map();
  for (let seed = 0; seed < layouts * EACH; seed++) {
    const key = layMines({ columns: 4, rows: 3, mines: 3 }, 0, rule, seededRandom(seed)).join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, n) => sum + (n - EACH) ** 2 / EACH, 0);
  expect(counts.size).toBe(layouts);
  expect(chiSquared).toBeLessThan(limit);
});

test.each([NaN, 1, -1, undefined])(
  'a random that gives %s lays no short or crowded board',
  (value) => {
    const lay = () => layMines({ columns: 9, rows: 9, mines: 10 }, 0, 'cell', () => value);
    expect(lay).toThrow('must give a number from 0 up to 1');
  },
);
