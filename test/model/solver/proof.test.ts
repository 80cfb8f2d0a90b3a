import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pointOf } from '../../../src/model/grid.ts';
import { TooComplexError } from '../../../src/model/solver/errors.ts';
import { bestMove, findHint } from '../../../src/model/solver/library.ts';
import { EXPERT, gameOn, randomLayout, smallPositions, TANGLED } from './boards.ts';
import { bruteChances, coveredIn, isProved, openIn, sizeOf } from './oracle.ts';
import { explainMine, explainSafe } from './explain.ts';

function expectSound(position, proof, isMine) {
  expect(isProved(position, proof, isMine)).toBe(true);
  const place = `row ${proof.cell.row + 1}, column ${proof.cell.column + 1}`;
  expect(proof.steps.at(-1)).toContain(`${place} is ${isMine ? 'a mine' : 'safe'}.`);
  for (const step of proof.steps) {
    expect(step).toMatch(/^[A-Z].*\.$/);
    expect(step).not.toMatch(/undefined|NaN|-\d| {2}| ,/);
    for (const [, number, row, column] of step.matchAll(/he (\S+) at row (\d+), column (\d+)/g)) {
      expect(position.view[row - 1][column - 1]).toBe(number);
      expect(proof.clues).toContainEqual({ column: column - 1, row: row - 1 });
    }
  }
}

function expectNoSpareClue(position, proof, isMine) {
  for (const spare of proof.clues) {
    const clues = proof.clues.filter((clue) => clue !== spare);
    expect(isProved(position, { ...proof, clues }, isMine)).toBe(false);
  }
}

describe('findHint', () => {
  it('finds a hint just when a cell is safe, proved by its own clues with none to spare', () => {
    const check = (position) => {
      const hint = findHint(position);
      expect(hint !== null).toBe(bruteChances(position).flat().includes(0));
      if (!hint) return;
      expectSound(position, hint, false);
      if (!hint.usesMineCount) expectNoSpareClue(position, hint, false);
    };
    fc.assert(fc.property(smallPositions, check), { numRuns: 300 });
  });

  it('uses one number or two if they are enough, and the mine count only if it must', () => {
    const check = (position) => {
      const hint = findHint(position);
      if (!hint) return;
      const points = (cells) => cells.map((cell) => pointOf(sizeOf(position), cell));
      const open = points(openIn(position));
      const proveAnyCell = (clues) =>
        points(coveredIn(position)).some((cell) => isProved(position, { cell, clues }));
      expect(hint.usesMineCount).toBe(!proveAnyCell(open));
      if (hint.usesMineCount || hint.clues.length === 1) return;
      const smaller = open.flatMap((a) => (hint.clues.length > 2 ? open : [a]).map((b) => [a, b]));
      expect(smaller.filter(proveAnyCell)).toEqual([]);
    };
    fc.assert(fc.property(smallPositions, check), { numRuns: 150 });
  });

  it('is sound at every move of an Expert game', () => {
    const game = gameOn(randomLayout(EXPERT, 4, 0, 'opening'));
    let hints = 0;
    for (let move = { column: 0, row: 0 }; !game.isMine(move);) {
      game.open(move);
      if (game.isWon()) break;
      const position = game.position();
      const hint = findHint(position);
      if (hint && !hint.usesMineCount) expectSound(position, hint, false);
      if (hint) hints++;
      move = hint?.cell ?? bestMove(position);
    }
    expect(hints).toBeGreaterThan(100);
  });

  it('finds a simple deduction where the chances are too complex', () => {
    const view = [...TANGLED.view, '#'.repeat(51), '0' + '#'.repeat(50)];
    expect(findHint({ ...TANGLED, view }).clues).toEqual([{ column: 0, row: 52 }]);
  });

  it('does not pass off "too complex" as "no safe cell"', () => {
    expect(() => findHint(TANGLED)).toThrow(TooComplexError);
  });
});

describe('proofs for a given cell', () => {
  it('explain every certain cell, and no other', () => {
    const check = (position) => {
      const chances = bruteChances(position).flat();
      for (const index of coveredIn(position)) {
        const cell = pointOf(sizeOf(position), index);
        for (const isMine of [true, false]) {
          const proof = (isMine ? explainMine : explainSafe)(position, cell);
          expect(proof?.cell).toEqual(chances[index] === Number(isMine) ? cell : undefined);
          if (proof) expectSound(position, proof, isMine);
        }
      }
    };
    fc.assert(fc.property(smallPositions, check), { numRuns: 200 });
  });
});
