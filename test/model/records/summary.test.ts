import fc from 'fast-check';
import { expect, test } from 'vitest';
import { statisticsOf } from '../../../src/model/scores/statistics.ts';
import { EMPTY_SUMMARY, gamesIn, parseSummary } from '../../../src/model/records/summary.ts';
import { summaryRowOf, tallyOf, withName, withRows } from '../../../src/model/records/summary.ts';
import { entryWith, fixture } from './samples.ts';

const CLASSIC = { columns: 4, rows: 3, mines: 2, noGuess: false };

const resultsOf = (games) =>
  games.map((game, index) => summaryRowOf(entryWith({ id: `g${index}`, savedAt: index, ...game })));
const summaryOf = (games) => withRows(EMPTY_SUMMARY, resultsOf(games));

test('statistics count abandoned games, and leave out practice and no-guess ones', () => {
  const summary = summaryOf([
    { timeMs: 4000 },
    { timeMs: 9000 },
    { outcome: 'lost', record: { practice: true } },
    { timeMs: 1000, record: { practice: true } },
    { timeMs: 5000, record: { mode: 'ranked' } },
    { outcome: 'abandoned' },
    { timeMs: 2000, record: { mode: 'no-guess' } },
    { outcome: 'lost' },
    { timeMs: 6000 },
  ]);
  expect(statisticsOf(tallyOf(summary, CLASSIC))).toEqual({
    played: 6,
    won: 4,
    winRate: 4 / 6,
    streak: 1,
    longestStreak: 3,
    bestMs: 4000,
    medianMs: 5500,
  });
  const noGuess = statisticsOf(tallyOf(summary, { ...CLASSIC, noGuess: true }));
  expect(noGuess).toMatchObject({ played: 1, bestMs: 2000, medianMs: 2000 });
  expect(gamesIn(summary.tallies)).toBe(9);
});

test('a board that was never played has no rate and no times', () => {
  const nothing = { played: 0, winRate: null, bestMs: null, medianMs: null };
  expect(statisticsOf(tallyOf(EMPTY_SUMMARY, CLASSIC))).toMatchObject(nothing);
});

test('the ten best are kept, and of two equal times the earlier leads', () => {
  const times = [7, 3, 3, 12, 11, 10, 9, 8, 6, 5, 4, 2];
  const { best } = tallyOf(summaryOf(times.map((timeMs) => ({ timeMs }))), CLASSIC);
  expect(best.map(({ timeMs }) => timeMs)).toEqual([2, 3, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(best.slice(1, 3).map(({ id }) => id)).toEqual(['g1', 'g2']);
});

test('counting games one by one, some twice, equals counting them all at once in any order', () => {
  const game = fc.record({
    outcome: fc.constantFrom('won', 'lost', 'abandoned'),
    timeMs: fc.nat(20),
    record: fc.record({ practice: fc.boolean(), mode: fc.constantFrom('classic', 'no-guess') }),
  });
  fc.assert(
    fc.property(fc.array(game, { maxLength: 70, size: 'max' }), (games) => {
      const results = resultsOf(games);
      const stepwise = results
        .flatMap((result, index) => (index % 3 ? [result] : [result, result]))
        .reduce((summary, result) => withRows(summary, [result]), EMPTY_SUMMARY);
      expect(stepwise).toEqual(withRows(EMPTY_SUMMARY, results.toReversed()));
    }),
    { numRuns: 30 },
  );
});

test('a name reaches its own best time only', () => {
  const { best } = tallyOf(withName(summaryOf([{}, {}]), 'g1', 'B'), CLASSIC);
  expect(best.map(({ name }) => name)).toEqual(['', 'B']);
});

test('a summary of version 1 still opens, and a damaged one does not', () => {
  const stored = JSON.parse(fixture('summary-1'));
  const tally = { played: 2, practised: 1, times: [5000] };
  expect(tallyOf(parseSummary(stored), CLASSIC)).toMatchObject(tally);
  stored.tallies[0].times.push('5');
  expect(() => parseSummary(stored)).toThrow(/times/);
});

test('a summary of version 2 opens whole, and one of version 3 is called newer', () => {
  const stored = JSON.parse(fixture('summary-2'));
  expect(parseSummary(stored)).toEqual(stored);
  expect(() => parseSummary({ ...stored, version: 3 })).toThrow(/newer/);
});

test('records come from wins that count, and a win of no time sets no speed', () => {
  const row = (won, hasFlags, timeMs, bbbv, clicks, practice = false) => ({
    ...{ category: CLASSIC, practice, won, hasFlags },
    score: { id: `g${timeMs}`, endedAt: timeMs, timeMs, bbbv, clicks },
  });
  const summary = withRows(EMPTY_SUMMARY, [
    row(true, true, 0, 1, 2),
    row(true, false, 500, 9, 1, true),
    row(false, false, 1000, 9, 1),
    row(true, true, 2000, 6, 4),
    row(true, false, 4000, 8, 8),
    row(true, false, 5000, 5, 9),
  ]);
  expect(tallyOf(summary, CLASSIC).trend).toMatchObject({
    outcomes: [true, false, true, true, true],
    bestSpeed: 3,
    bestEfficiency: 150,
    noFlagWins: 2,
    bestNoFlagMs: 4000,
  });
});
