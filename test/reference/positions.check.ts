import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { bestMove, findHint, mineProbabilities } from '../../src/model/solver/library.ts';
import { isProved } from '../model/solver/oracle.ts';
import { referencePath } from './data.ts';

const positions = JSON.parse(readFileSync(referencePath('positions.json'), 'utf8'));

it('has positions to check', () => {
  expect(positions.length).toBeGreaterThan(0);
});

describe.each(positions)('$id', ({ mines, view, probabilities }) => {
  const position = { mines, view };
  const chanceAt = ({ column, row }) => probabilities[row][column];

  it("has JSMinesweeper's chances, to 1e-8", () => {
    const expected = probabilities.flat();
    const actual = mineProbabilities(position).flat();
    expect(actual.map((chance) => chance === null)).toEqual(expected.map((each) => each === null));
    const errors = actual.map((chance, cell) => Math.abs(chance - expected[cell]));
    expect(Math.max(...errors)).toBeLessThan(1e-8);
  });

  it('has a hint and a safe move just when it has a safe cell', () => {
    const hasSafeCell = probabilities.flat().includes(0);
    const hint = findHint(position);
    expect(hint !== null).toBe(hasSafeCell);
    expect(chanceAt(bestMove(position)) === 0).toBe(hasSafeCell);
    if (hint) expect(chanceAt(hint.cell)).toBe(0);
    // A proof by the mine count spans the whole board, which is too much for brute force.
    if (hint && !hint.usesMineCount) expect(isProved(position, hint)).toBe(true);
  });
});
