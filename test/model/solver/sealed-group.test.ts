import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pointOf } from '../../../src/model/grid.ts';
import { judgeMove } from '../../../src/model/solver/coach.ts';
import { neighboursIn, scatteredGame } from './boards.ts';
import { allLayouts, coveredIn, perfectWins, sizeOf } from './oracle.ts';

/** Narrow, dense boards, where sealed groups are common. */
const positions = fc
  .tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 3, max: 6 }), fc.nat())
  .map(([columns, rows, seed]) => {
    const mines = Math.max(1, Math.round(columns * rows * 0.33));
    return scatteredGame({ columns, rows, mines }, 0.55, seed).position();
  })
  .filter((position) => coveredIn(position).length <= 9);

/** By trying every set of cells: those whose mines count the same, in all layouts, from outside. */
function sealedSetsIn(position, layouts, unsure) {
  const neighbours = neighboursIn(sizeOf(position));
  const isFixed = (cells) =>
    new Set(layouts.map((mines) => cells.filter((cell) => mines.has(cell)).length)).size === 1;
  const canShow = [...neighbours.keys()].filter((cell) =>
    layouts.some((mines) => !mines.has(cell)),
  );
  const sets = unsure.reduce((all, cell) => all.flatMap((set) => [set, [...set, cell]]), [[]]);
  const tellsNothing = (cell, set) =>
    set.includes(cell) || isFixed(neighbours[cell].filter((other) => set.includes(other)));
  return sets
    .filter((set) => isFixed(set) && canShow.every((cell) => tellsNothing(cell, set)))
    .sort((a, b) => a.length - b.length);
}

test('brute force finds the same sealed groups, and wins no more by putting the guess off', () => {
  let found = 0;
  const agrees = fc.property(positions, (position) => {
    const layouts = allLayouts(position);
    const riskOf = (cell) => layouts.filter((mines) => mines.has(cell)).length;
    const choices = coveredIn(position).filter((cell) => riskOf(cell) < layouts.length);
    const unsure = choices.filter((cell) => riskOf(cell) > 0);
    const sets = sealedSetsIn(position, layouts, unsure);
    for (const cell of unsure) {
      const set = sets.find((cells) => cells.includes(cell));
      const isLowest = set?.every((other) => riskOf(other) >= riskOf(cell));
      const { group } = judgeMove(position, [pointOf(sizeOf(position), cell)]);
      const isSafest = choices.every((other) => riskOf(other) >= riskOf(cell));
      const isForced = isSafest && 2 * set.length > choices.length;
      expect(group).toEqual(isLowest && !isForced ? set : undefined);
      if (!group) continue;
      found++;
      const winsNow = Math.max(...group.map((first) => perfectWins(position, first)));
      expect(winsNow).toBe(perfectWins(position));
    }
  });
  fc.assert(agrees, { numRuns: 400 });
  expect(found).toBeGreaterThan(20);
});

test('a sealed area of thousands of cells is found too', () => {
  const row = (symbol) => symbol.repeat(100);
  // The area lies above two walls of mines, and the last row is safe.
  const wall = `4${'6'.repeat(98)}4`;
  const view = [
    ...Array(90).fill(row('#')),
    row('#'),
    wall,
    row('#'),
    `2${'3'.repeat(98)}2`,
    row('#'),
  ];
  const verdict = judgeMove({ mines: 1200, view }, [{ column: 50, row: 40 }]);
  expect([verdict.kind, verdict.group.length, verdict.mines]).toEqual([
    'unavoidable-guess',
    9000,
    1000,
  ]);
});
