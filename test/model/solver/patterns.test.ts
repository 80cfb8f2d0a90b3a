import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { indexOf, pointOf } from '../../../src/model/grid.ts';
import { proveSafeCell } from '../../../src/model/solver/coach.ts';
import { findHint, generateNoGuess } from '../../../src/model/solver/library.ts';
import { gameOn, smallPositions } from './boards.ts';
import { reducedRules, sizeOf } from './oracle.ts';

const at = (column, row = 0) => ({ column, row });
const own = (one, other) => one.cells.filter((cell) => !other.cells.includes(cell));
const isOneOne = (a, b) =>
  a.mines === 1 && b.mines === 1 && own(a, b).length === 0 && own(b, a).length > 0;
const isOneTwo = (a, b) => a.mines === 1 && b.mines === 2 && own(b, a).length === 1;

/** Checks a hint's name against the definitions, which are written here a second time. */
function expectRightName(position) {
  const proof = proveSafeCell(position);
  if (!proof) return null;
  const { pattern } = proof;
  const rules = reducedRules(position).filter(({ cells }) => cells.length > 0);
  const somePair = (test) => rules.some((a) => rules.some((b) => test(a, b)));

  expect(pattern === 'basic').toBe(rules.some(({ mines }) => mines === 0));
  if (pattern === 'basic') return pattern;
  expect(pattern === '1-1').toBe(somePair(isOneOne));
  if (!pattern.startsWith('1-')) {
    const fills = (mine) => rules.some((rule) => rule.mines === 1 && rule.cells.includes(mine));
    const opensCell = (a, b) => isOneTwo(a, b) && (own(a, b).length > 0 || fills(own(b, a)[0]));
    expect(somePair(opensCell)).toBe(false);
    return pattern;
  }

  const size = sizeOf(position);
  const line = proof.outline.numbers.map(({ cell }) => rules.find(({ clue }) => clue === cell));
  expect(line.map(({ mines }) => mines).join('-')).toBe(pattern);
  expect(proof.outline.numbers.map(({ needs }) => needs).join('-')).toBe(pattern);
  for (const { clue } of line) expect(proof.clues).toContainEqual(pointOf(size, clue));
  expect((pattern === '1-1' ? isOneOne : isOneTwo)(line[0], line[1])).toBe(true);
  if (line.length > 2) {
    expect(isOneTwo(line.at(-1), line.at(-2))).toBe(true);
    const gaps = new Set(line.slice(1).map(({ clue }, index) => clue - line[index].clue));
    expect([...gaps].map(Math.abs)).toEqual([expect.toBeOneOf([1, size.columns])]);
    expect(line.flatMap(({ cells }) => cells)).toContain(indexOf(size, proof.cell));
  }
  return pattern;
}

describe('the pattern of a hint', () => {
  it.each([
    ['basic', 2, ['1#1####'], at(3), [at(1)]],
    ['1-1', 3, ['#####', '#####', '11###'], at(2, 1), []],
    ['1-2', 3, ['#####', '#122#'], at(0), [at(3)]],
    ['chain', 4, ['####', '#14#', '####'], at(0), [at(3), at(3, 1), at(3, 2)]],
    ['1-2-1', 2, ['###', '121'], at(1), [at(0), at(2)]],
    ['1-2-2-1', 2, ['####', '1221'], at(0), [at(1), at(2)]],
    ['mine-count', 2, ['#1###1##'], at(3), []],
  ])('is %s', (pattern, mines, view, cell, found) => {
    expect(findHint({ mines, view })).toMatchObject({ pattern, cell, mines: found });
  });

  it('is named after known mines are taken off', () => {
    const hint = findHint({ mines: 3, view: ['###', '232', '1#1'] });
    expect(hint).toMatchObject({ pattern: '1-2-1', cell: at(1), mines: [at(0), at(2), at(1, 2)] });
  });

  it('fits its definition, and nothing simpler finds a safe cell', () => {
    const check = (position) => void expectRightName(position);
    fc.assert(fc.property(smallPositions, check), { numRuns: 300 });
  });

  it('does so through whole games, which meet every pattern', () => {
    const met = new Set();
    for (let seed = 0; seed < 40; seed++) {
      const game = gameOn(
        generateNoGuess({ columns: 9, rows: 9, mines: 20, start: at(4, 4), seed }),
      );
      for (game.open(at(4, 4)); !game.isWon(); game.open(findHint(game.position()).cell))
        met.add(expectRightName(game.position()));
    }
    expect([...met].sort().join(' ')).toBe('1-1 1-2 1-2-1 1-2-2-1 basic chain mine-count');
  });
});
