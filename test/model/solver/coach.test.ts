import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyse } from '../../../src/model/solver/analysis.ts';
import { smallPositions } from './boards.ts';
import { bruteChanceInAny, coveredIn } from './oracle.ts';
import {
  bestGuess,
  chanceInAny,
  findWrongFlag,
  judgeMove,
} from '../../../src/model/solver/coach.ts';

const at = (column, row = 0) => ({ column, row });

// The second cell is a mine and the fourth is safe; one more mine is among the last three.
const withSafeCell = { mines: 2, view: ['1#1####'] };
// One mine is beside the 1, and one is among the last four.
const withNoSafeCell = { mines: 2, view: ['#1#####'] };

describe('findWrongFlag', () => {
  it('proves a flag wrong without trusting the others', () => {
    const proof = findWrongFlag(withSafeCell, [at(1), at(3), at(5)]);
    expect(proof).toMatchObject({ cell: at(3), clues: [at(0), at(2)] });
  });

  it('lets be a flag that is right, or only a guess', () => {
    expect(findWrongFlag(withSafeCell, [at(1), at(5)])).toBeNull();
    expect(findWrongFlag(withSafeCell, [])).toBeNull();
  });
});

describe('bestGuess', () => {
  it('gives the chance of its move', () => {
    expect(bestGuess(withSafeCell)).toEqual({ cell: at(3), chance: 0 });
    const { cell, chance } = bestGuess(withNoSafeCell);
    expect(chance).toBeCloseTo(cell.column > 2 ? 0.25 : 0.5, 12);
  });
});

describe('chanceInAny', () => {
  it('is the share of layouts with a mine in any of the cells, and exact where certain', () => {
    const check = (position, picks) => {
      const cells = coveredIn(position).filter((_, index) => picks.includes(index));
      const [chance, wanted] = [
        chanceInAny(analyse(position), cells),
        bruteChanceInAny(position, cells),
      ];
      expect(chance).toBeCloseTo(wanted, 10);
      expect([chance === 0, chance === 1]).toEqual([wanted === 0, wanted === 1]);
    };
    const picks = fc.uniqueArray(fc.nat(11), { minLength: 2, maxLength: 7 });
    fc.assert(fc.property(smallPositions, picks, check), { numRuns: 200 });
  });
});

describe('judgeMove', () => {
  it('gives a chord the chance of all its cells together', () => {
    const position = { mines: 2, view: ['#####', '#1###', '#####', '#####'] };
    const opened = [at(0), at(2), at(0, 1), at(2, 1), at(0, 2), at(1, 2), at(2, 2)];
    expect(judgeMove(position, opened).taken.chance).toBeCloseTo(0.875, 12);
  });
  it('finds the provable mine among those that a chord hit', () => {
    const verdict = judgeMove(withSafeCell, [at(5), at(1)]);
    expect(verdict).toMatchObject({
      kind: 'provable-mine',
      proof: { cell: at(1), clues: [at(0)] },
    });
    expect(structuredClone(verdict)).toEqual(verdict);
  });

  it('shows the safe cell that a guess passed over', () => {
    expect(judgeMove(withSafeCell, [at(5)])).toMatchObject({
      kind: 'avoidable-guess',
      taken: { cell: at(5), chance: expect.closeTo(1 / 3, 12) },
      safe: { cell: at(3) },
    });
  });

  it('sets a forced guess against the safest on offer', () => {
    expect(judgeMove(withNoSafeCell, [at(0)])).toEqual({
      kind: 'forced-guess',
      taken: { cell: at(0), chance: 0.5 },
      safest: { cell: at(6), chance: expect.closeTo(0.25, 12) },
    });
  });

  it.each([
    [[], /at least one cell/],
    [[at(0)], /row 1, column 1 must be covered/],
    [[at(3)], /row 1, column 4, which is safe/],
    [[at(7)], /must be on the board/],
  ])('refuses a hit at %j', (hit, message) => {
    expect(() => judgeMove(withSafeCell, hit)).toThrow(message);
  });
});
