import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TooComplexError } from '../../../src/model/solver/errors.ts';
import { mineProbabilities } from '../../../src/model/solver/library.ts';
import { scatteredGame, smallPositions, TANGLED } from './boards.ts';
import { bruteChances } from './oracle.ts';

const sum = (chances) => chances.flat().reduce((total, chance) => total + chance, 0);

function expectAsBruteForce(position) {
  const expected = bruteChances(position)?.flat();
  if (!expected) {
    expect(() => mineProbabilities(position)).toThrow(/contradictory/);
    return;
  }
  const isUncertain = (chance) => chance > 0 && chance < 1;
  expect(mineProbabilities(position).flat()).toEqual(
    expected.map((chance) => (isUncertain(chance) ? expect.closeTo(chance, 12) : chance)),
  );
}

describe('mineProbabilities', () => {
  it('agrees with brute force, exactly where a cell is certain', () => {
    fc.assert(fc.property(smallPositions, expectAsBruteForce), { numRuns: 300 });
  });

  it('refuses an altered position just when no layout fits it', () => {
    const altered = fc
      .tuple(smallPositions, fc.integer({ min: -2, max: 2 }), fc.nat(4), fc.nat(4))
      .map(([{ mines, view }, change, from, to]) => ({
        mines: Math.max(0, mines + change),
        view: view.map((row) => row.replace(String(from), String(to))),
      }));
    fc.assert(fc.property(altered, expectAsBruteForce), { numRuns: 300 });
  });

  it.each([
    [{ mines: 1, view: ['##'] }, [[0.5, 0.5]]],
    [{ mines: 0, view: ['#', '#'] }, [[0], [0]]],
    [{ mines: 2, view: ['##'] }, [[1, 1]]],
    [{ mines: 0, view: ['00'] }, [[null, null]]],
  ])('answers %j', (position, chances) => {
    expect(mineProbabilities(position)).toEqual(chances);
  });

  it('spreads the mines evenly over the largest board, with nothing open', () => {
    const view = Array(100).fill('#'.repeat(100));
    const chances = new Set(mineProbabilities({ mines: 4000, view }).flat());
    expect([...chances]).toEqual([expect.closeTo(0.4, 12)]);
  });

  it.each([0.03, 0.12, 0.7])('adds up to the mine count at 100 × 100, %s open', (share) => {
    const game = scatteredGame({ columns: 100, rows: 100, mines: 4000 }, share, 1);
    const chances = mineProbabilities(game.position()).flat();
    expect(sum(chances)).toBeCloseTo(4000, 6);
    expect(chances.filter((chance, cell) => chance === (game.mines[cell] ? 0 : 1))).toEqual([]);
  });

  describe('with hundreds of parts that each hold one mine or two', () => {
    const rows = ['#'.repeat(100), '#1#1#'.repeat(20), '#'.repeat(100)];
    const view = Array(33).fill(rows).flat();
    const parts = 33 * 20;
    const shared = (mines) => mineProbabilities({ mines, view })[0][2];

    it('is certain when the count forces every part to its least or its most', () => {
      expect(shared(parts)).toBeCloseTo(1 / 3, 12);
      expect(mineProbabilities({ mines: parts, view })[0][0]).toBe(0);
      expect(shared(2 * parts)).toBe(0);
    });

    it('is not certain when a single part can differ', () => {
      expect(shared(2 * parts - 1)).toBeCloseTo(1 / parts / 3, 12);
    });
  });

  it('gives up on a position that is too complex', () => {
    expect(() => mineProbabilities(TANGLED)).toThrow(TooComplexError);
  });
});
