import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pointOf } from '../../../src/model/grid.ts';
import { TooComplexError } from '../../../src/model/solver/errors.ts';
import { bestMove, findHint, mineProbabilities } from '../../../src/model/solver/library.ts';
import { EXPERT, gameOn, randomLayout, scatteredGame, smallPositions, TANGLED } from './boards.ts';
import { bruteChances, coveredIn, isProved, openIn, sizeOf } from './oracle.ts';
import { explainMine, explainSafe } from './explain.ts';

function expectSound(position, proof, isMine) {
  expect(isProved(position, proof, isMine)).toBe(true);
  for (const cell of proof.mines) expect(isProved(position, { ...proof, cell }, true)).toBe(true);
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

/** Every mark in a picture is true, unless it is drawn as supposed. */
function expectTruePictures(position, { pictures, outline, cell }, chances) {
  const size = sizeOf(position);
  for (const { known, numbers, groups, sentence = [] } of [outline, ...pictures]) {
    expect(new Set(known.map((fact) => fact.cell)).size).toBe(known.length);
    for (const fact of known.filter(({ isSupposed }) => !isSupposed))
      expect(chances[fact.cell]).toBe(Number(fact.isMine));
    for (const { needs } of numbers) expect(needs).toBeGreaterThanOrEqual(0);
    for (const part of sentence) {
      if (part.number !== undefined) expect(numbers.map((each) => each.cell)).toContain(part.cell);
      if (part.cells) expect(part.cells).not.toEqual([]);
    }
    if (known.some(({ isSupposed }) => isSupposed)) continue;
    for (const { cells, holds } of groups) {
      const mean = cells.reduce((sum, each) => sum + chances[each], 0);
      const excess = mean - Number(holds.replace(/\D/, ''));
      if (!holds.startsWith('≥')) expect(excess).toBeLessThan(1e-9);
      if (!holds.startsWith('≤')) expect(excess).toBeGreaterThan(-1e-9);
    }
  }
  expect(outline.known.map((fact) => pointOf(size, fact.cell))).not.toContainEqual(cell);
}

function expectNoSpareClue(position, proof, isMine) {
  for (const spare of proof.clues) {
    const clues = proof.clues.filter((clue) => clue !== spare);
    expect(isProved(position, { ...proof, clues }, isMine)).toBe(false);
  }
}

describe('findHint', () => {
  it('finds a hint just when a cell is safe, proved by its own clues', () => {
    const check = (position) => {
      const hint = findHint(position);
      expect(hint !== null).toBe(bruteChances(position).flat().includes(0));
      if (!hint) return;
      expectSound(position, hint, false);
      if (hint.pattern === 'chain') expectNoSpareClue(position, hint, false);
    };
    fc.assert(fc.property(smallPositions, check), { numRuns: 300 });
  });

  it('uses the mine count only if it must', () => {
    const check = (position) => {
      const hint = findHint(position);
      if (!hint) return;
      const points = (cells) => cells.map((cell) => pointOf(sizeOf(position), cell));
      const open = points(openIn(position));
      const proveAnyCell = (clues) =>
        points(coveredIn(position)).some((cell) => isProved(position, { cell, clues }));
      expect(hint.usesMineCount).toBe(!proveAnyCell(open));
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
  it('draw only what is true, where clues are tangled and need suppositions', () => {
    let suppositions = 0;
    for (let seed = 0; seed < 25; seed++) {
      const position = scatteredGame({ columns: 7, rows: 6, mines: 12 }, 0.5, seed).position();
      const chances = mineProbabilities(position).flat();
      for (const index of coveredIn(position).filter((each) => chances[each] % 1 === 0)) {
        const isMine = chances[index] === 1;
        const proof = (isMine ? explainMine : explainSafe)(
          position,
          pointOf(sizeOf(position), index),
        );
        expectTruePictures(position, proof, chances);
        expect(proof.steps.at(-1)).toMatch(isMine ? /is a mine\.$/ : /is safe\.$/);
        if (proof.steps.some((step) => step.startsWith('Suppose'))) suppositions++;
      }
    }
    expect(suppositions).toBeGreaterThan(0);
  });

  it('explain every certain cell, and no other', () => {
    const check = (position) => {
      const chances = bruteChances(position).flat();
      for (const index of coveredIn(position)) {
        const cell = pointOf(sizeOf(position), index);
        for (const isMine of [true, false]) {
          const proof = (isMine ? explainMine : explainSafe)(position, cell);
          expect(proof?.cell).toEqual(chances[index] === Number(isMine) ? cell : undefined);
          if (!proof) continue;
          expectSound(position, proof, isMine);
          expectTruePictures(position, proof, chances);
        }
      }
    };
    fc.assert(fc.property(smallPositions, check), { numRuns: 200 });
  });
});
