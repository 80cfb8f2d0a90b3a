import { describe, expect, it } from 'vitest';
import { bestGuess, findWrongFlag, judgeLoss } from '../../../src/model/solver/coach.ts';
import { explainMine } from './explain.ts';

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

describe('judgeLoss', () => {
  it('finds the provable mine among those that a chord hit', () => {
    const verdict = judgeLoss(withSafeCell, [at(5), at(1)]);
    expect(verdict).toEqual({ kind: 'provable-mine', proof: explainMine(withSafeCell, at(1)) });
    expect(structuredClone(verdict)).toEqual(verdict);
  });

  it('shows the safe cell that a guess passed over', () => {
    expect(judgeLoss(withSafeCell, [at(5)])).toMatchObject({
      kind: 'avoidable-guess',
      taken: { cell: at(5), chance: expect.closeTo(1 / 3, 12) },
      safe: { cell: at(3) },
    });
  });

  it('sets a forced guess against the safest on offer', () => {
    expect(judgeLoss(withNoSafeCell, [at(0)])).toEqual({
      kind: 'forced-guess',
      taken: { cell: at(0), chance: 0.5 },
      safest: { cell: at(6), chance: expect.closeTo(0.25, 12) },
    });
  });

  it.each([
    [[], /at least one mine/],
    [[at(0)], /row 1, column 1 must be covered/],
    [[at(3)], /row 1, column 4, which is safe/],
    [[at(7)], /must be on the board/],
  ])('refuses a hit at %j', (hit, message) => {
    expect(() => judgeLoss(withSafeCell, hit)).toThrow(message);
  });
});
