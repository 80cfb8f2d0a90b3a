import fc from 'fast-check';
import { expect, test } from 'vitest';
import { headingForOf } from '../../../src/model/records/measures.ts';
import { EMPTY_TREND, trendAfter } from '../../../src/model/records/trend.ts';
import { chartsOf } from '../../../src/model/scores/charts.ts';

const rowOf = (won, timeMs) => ({ won, hasFlags: true, score: { timeMs, bbbv: 6, clicks: 8 } });
const chartsAfter = (rows) => chartsOf(trendAfter(EMPTY_TREND, rows));

test('each win is a point, with the median so far', () => {
  const charts = chartsAfter([rowOf(true, 3000), rowOf(false, 1), rowOf(true, 1000)]);
  expect(charts.seconds).toEqual([
    { value: 3, median: 3 },
    { value: 1, median: 2 },
  ]);
  expect(charts.speed.map(({ value }) => value)).toEqual([2, 6]);
  expect(charts.efficiency.map(({ value }) => value)).toEqual([75, 75]);
  expect(charts.wins.map(({ value }) => value)).toEqual([1, 1, 2]);
});

test('the charts are those of the whole history, however long it is', () => {
  const game = fc.tuple(fc.nat(3), fc.integer({ min: 1, max: 99_000 }));
  const medianAt = (values, end) => {
    const last = values.slice(Math.max(0, end - 9), end + 1).toSorted((a, b) => a - b);
    return (last[(last.length - 1) >> 1] + last[last.length >> 1]) / 2;
  };
  const plainChart = (values) =>
    values.map((value, end) => ({ value, median: medianAt(values, end) })).slice(-100);
  fc.assert(
    fc.property(fc.array(game, { maxLength: 500, size: 'max' }), (games) => {
      const rows = games.map(([luck, timeMs]) => rowOf(luck > 0, timeMs));
      const wins = (some) => some.filter(({ won }) => won);
      const counts = rows.map((_, end) => wins(rows.slice(Math.max(0, end - 99), end + 1)).length);
      const charts = chartsAfter(rows);
      expect(charts.seconds).toEqual(
        plainChart(wins(rows).map(({ score }) => score.timeMs / 1000)),
      );
      expect(charts.wins).toEqual(plainChart(counts));
    }),
    { numRuns: 20 },
  );
});

test('a loss was heading for its time over the share of the 3BV that was solved', () => {
  expect(headingForOf(30, 120, 10_000)).toBe(40_000);
  expect([headingForOf(0, 9, 500), headingForOf(1, 9, 0), headingForOf(9, 9, 500)]).toEqual([
    null,
    null,
    null,
  ]);
});
