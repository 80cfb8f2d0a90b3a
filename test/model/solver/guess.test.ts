import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { indexOf } from '../../../src/model/grid.ts';
import { TooComplexError } from '../../../src/model/solver/errors.ts';
import { bestMove } from '../../../src/model/solver/library.ts';
import { gameOn, randomLayout, smallPositions, TANGLED } from './boards.ts';
import { bruteChances, coveredIn, perfectWins, sizeOf } from './oracle.ts';

const unfinished = smallPositions.filter((position) => coveredIn(position).length > position.mines);

describe('bestMove', () => {
  it('picks a safe cell if there is one, and never an open cell or a certain mine', () => {
    const check = (position) => {
      const chances = bruteChances(position);
      const { column, row } = bestMove(position);
      expect(chances[row][column]).toBeLessThan(1);
      expect(chances[row][column] === 0).toBe(chances.flat().includes(0));
    };
    fc.assert(fc.property(unfinished, check), { numRuns: 200 });
  });

  it('plays small endgames perfectly', () => {
    const endgames = unfinished.filter(
      (position) => coveredIn(position).length <= 7 && !bruteChances(position).flat().includes(0),
    );
    const check = (position) => {
      const move = indexOf(sizeOf(position), bestMove(position));
      expect(perfectWins(position, move)).toBe(perfectWins(position));
    };
    fc.assert(fc.property(endgames, check), { numRuns: 80 });
  });

  it('starts in a corner', () => {
    const { column, row } = bestMove({ mines: 99, view: Array(16).fill('#'.repeat(30)) });
    expect([column % 29, row % 15]).toEqual([0, 0]);
  });

  it('tosses a coin that cannot be avoided before it takes a smaller risk', () => {
    // The top two cells on the left hold one mine, and mines hide them from every other number.
    const view = ['##########', '14########', '14########', '##########', '##########'];
    const position = { mines: 10, view: [...view, ...Array(5).fill('#'.repeat(10))] };
    expect(bestMove(position)).toEqual({ column: 0, row: 0 });
  });

  it('wins most Beginner games', () => {
    const field = { columns: 9, rows: 9, mines: 10 };
    const wins = Array.from({ length: 200 }, (_, seed) => {
      const game = gameOn(randomLayout(field, seed));
      for (let move = { column: 0, row: 0 }; !game.isMine(move); move = bestMove(game.position())) {
        game.open(move);
        if (game.isWon()) return true;
      }
      return false;
    });
    expect(wins.filter(Boolean).length).toBeGreaterThan(170);
  });

  it.each([
    { mines: 0, view: ['00'] },
    { mines: 1, view: ['1#'] },
  ])('has no move in the finished game %j', (position) => {
    expect(() => bestMove(position)).toThrow(/no covered cell/);
  });

  it('finds a safe cell where the chances are too complex, but makes no blind guess', () => {
    const view = [...TANGLED.view, '#'.repeat(51), '0' + '#'.repeat(50)];
    const { column, row } = bestMove({ ...TANGLED, view });
    expect(Math.max(column, 52 - row)).toBe(1);
    expect(() => bestMove(TANGLED)).toThrow(TooComplexError);
  });
});
