import fc from 'fast-check';
import { expect, it } from 'vitest';
import { neighboursOf } from '../../../src/model/grid.ts';
import { anatomyOf } from '../../../src/model/records/measures.ts';
import { analysisOf, measureBoard } from '../../../src/model/replay/analysis.ts';
import { replayOfRecord } from '../../../src/model/formats/conversion.ts';
import { layoutsUpTo, recordOf } from './games.ts';

it.each([
  [['...'], { bbbv: 1, openings: 1, islands: 0, zini: 1 }],
  [['.*.'], { bbbv: 2, openings: 0, islands: 2, zini: 2 }],
  [['.*', '*.'], { bbbv: 2, openings: 0, islands: 1, zini: 2 }],
  [['...', '.*.', '...'], { bbbv: 8, openings: 0, islands: 1, zini: 5 }],
  [['..*..'], { bbbv: 2, openings: 2, islands: 0, zini: 2 }],
])('measures %j', (layout, measures) => {
  expect(measureBoard(layout)).toMatchObject(measures);
});

/** Greedy ZiNi straight from its definition, with every gain worked out afresh at each step. */
function plainZini(layout) {
  const { size, numbers, openings, loneCells } = anatomyOf(layout);
  const scan = [...numbers.keys()].sort((a, b) => (a % size.columns) - (b % size.columns));
  const done = new Set();
  const near = (cell) => [cell, ...neighboursOf(size, cell)].filter((other) => !done.has(other));
  const openingOf = (cell) => numbers[cell] === 0 && openings.find((cells) => cells.includes(cell));
  const open = (cell) => (openingOf(cell) || [cell]).forEach((other) => done.add(other));
  const cost = (cell) =>
    1 + near(cell).filter((other) => other === cell || numbers[other] < 0).length;
  const gain = (cell) =>
    near(cell).filter((other) => loneCells.includes(other)).length +
    new Set(near(cell).map(openingOf).filter(Boolean)).size -
    cost(cell);

  let clicks = 0;
  while (scan.some((cell) => numbers[cell] >= 0 && !done.has(cell))) {
    const [best] = scan.filter((cell) => numbers[cell] > 0).sort((a, b) => gain(b) - gain(a));
    if (best !== undefined && gain(best) >= 0) {
      clicks += cost(best);
      near(best).forEach(open);
    } else {
      clicks++;
      open(scan.find((cell) => !done.has(cell) && (!numbers[cell] || loneCells.includes(cell))));
    }
  }
  return clicks;
}

it('gives the ZiNi that its definition gives', () => {
  fc.assert(
    fc.property(layoutsUpTo(10), (layout) => measureBoard(layout).zini === plainZini(layout)),
  );
});

it('gives an unfinished game no time, and waits for the flagged border of an opening', () => {
  const analysis = analysisOf(replayOfRecord(recordOf(['..*.'], 'mark 1 0, reveal 0 0')));
  expect(analysis).toMatchObject({ outcome: 'unfinished', solvedBbbv: 0, rightClicks: 1 });
  expect(analysis).not.toHaveProperty('timeMs');
});

it('does not count moves that a file lists after the end', () => {
  const record = recordOf(['.*.'], 'reveal 0 0, reveal 2 700');
  const padded = { ...record, moves: [...record.moves, { kind: 'reveal', cell: 1, at: 900 }] };
  expect(analysisOf(replayOfRecord(padded))).toMatchObject({ timeMs: 700, leftClicks: 2 });
});
