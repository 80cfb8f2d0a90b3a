import fc from 'fast-check';
import { expect, test } from 'vitest';
import { daysOf, mayBegin, roleOf, streaksOf } from '../../../src/model/daily/attempts.ts';
import { addDays, dateAt, monthOf, dateInLink, msUntil } from '../../../src/model/shared/dates.ts';
import { gameOn, mark, reveal } from '../../support/games.ts';

/** "2027-03-27T23:30+01:00". */
const local = (text) => ({
  at: Date.parse(text),
  utcOffset: (Date.parse(`${text.slice(0, 16)}Z`) - Date.parse(text)) / 60_000,
});
const attempt = (text, outcome = 'won') => {
  const began = local(text);
  const ending = outcome === 'playing' ? {} : { endedAt: began.at + 1 };
  return { date: dateAt(began), began, outcome, timeMs: 1, ...ending };
};
const streakAt = (now, ...attempts) => streaksOf(daysOf(attempts), local(now)).current;

test('a streak is the wins in a row up to yesterday or today, whatever the hours', () => {
  const day = fc.tuple(fc.constantFrom('won', 'won', 'lost', 'helped', null), fc.nat(23));
  const counts = fc.property(fc.array(day, { minLength: 1 }), (story) => {
    const timeOf = (index) =>
      `${addDays('2028-02-25', index)}T${String(story[index][1]).padStart(2, '0')}:30-08:00`;
    const attempts = story.flatMap(([outcome], index) =>
      outcome ? attempt(timeOf(index), outcome) : [],
    );
    const text = story.map(([outcome]) => outcome?.[0] ?? '-').join('');
    expect(streaksOf(daysOf(attempts), local(timeOf(story.length - 1)))).toEqual({
      current: /w*$/.exec(text.replace(/-$/, ''))[0].length,
      longest: Math.max(...text.split(/[^w]/).map(({ length }) => length)),
    });
  });
  fc.assert(counts);
});

test.each([
  ['a day of 23 hours', '2027-03-27T23:59+01:00', '2027-03-28T00:01+01:00', 2],
  [
    '48 hours and more, as the clocks go back',
    '2027-10-30T00:01+02:00',
    '2027-10-31T23:59+01:00',
    2,
  ],
  [
    'a flight over the date line, which skips a date',
    '2027-05-01T20:00-10:00',
    '2027-05-03T18:00+12:00',
    2,
  ],
  [
    'a flight the other way, to a date not yet played',
    '2027-05-02T08:00+12:00',
    '2027-05-01T20:00-10:00',
    2,
  ],
  ['a day missed at home', '2027-05-01T23:00+12:00', '2027-05-03T01:00+12:00', 1],
  [
    'a journey that does not explain the gap',
    '2027-05-01T20:00-10:00',
    '2027-05-04T18:00+12:00',
    1,
  ],
])('two wins across %s', (_, first, second, streak) => {
  expect(streakAt(second, attempt(first), attempt(second))).toBe(streak);
});

test('an unfinished attempt holds the streak past midnight, but not for ever', () => {
  const story = [attempt('2027-05-01T12:00+00:00'), attempt('2027-05-02T23:59+00:00', 'playing')];
  expect(streakAt('2027-05-03T00:05+00:00', ...story)).toBe(1);
  expect(streakAt('2027-05-04T12:00+00:00', ...story, attempt('2027-05-03T12:00+00:00'))).toBe(1);
});

test('of attempts from several devices, the first to end counts, in any order of import', () => {
  const all = [
    attempt('2027-05-01T08:00+00:00', 'playing'),
    attempt('2027-05-01T09:00+00:00', 'lost'),
    attempt('2027-05-01T10:00+00:00', 'won'),
  ];
  const shuffled = fc.shuffledSubarray(all, { minLength: 3 });
  fc.assert(fc.property(shuffled, (order) => daysOf(order).get('2027-05-01') === all[1]));
});

test.each([
  ['01T23:59', '02T00:30', true],
  ['01T23:59', '02T01:30', false],
  ['02T00:10', '02T00:20', false],
  ['01T00:00', '01T23:59', true],
])('the board of the 1st, put up at %s and begun at %s, counts: %s', (shown, begun, counts) => {
  const [from, to] = [shown, begun].map((time) => local(`2027-05-${time}+02:00`));
  expect(mayBegin('2027-05-01', from, to)).toBe(counts);
});

test('only a game that goes on from the stored attempt is that attempt', () => {
  const after = (...moves) => {
    const game = gameOn('..*..*.');
    for (const move of moves) game.play(move);
    return game;
  };
  const stored = { outcome: 'playing', timeMs: 0, record: after(reveal(0), mark(2)).record };
  expect(roleOf(after(reveal(0), mark(2), reveal(3)), stored, false)).toBe('first');
  expect(roleOf(after(reveal(0)), stored, true)).toBe('behind');
  expect(roleOf(after(reveal(0), reveal(3)), stored, true)).toBe('behind');
  expect(roleOf(after(reveal(0), mark(2)), { ...stored, timeMs: 9000 }, true)).toBe('behind');
  expect(roleOf(after(), { outcome: 'lost' }, true)).toBe('extra');
});

test.each([
  '2027-02-29',
  '2027-13-01',
  '2027-5-1',
  '01-05-2027',
  '0000-01-01',
  'today',
  '2027-05-01T00',
])('%s is no date', (text) =>
  expect(() => dateInLink(text, { at: Date.parse('2027-06-01T09:00Z'), utcOffset: 0 })).toThrow(
    /needs a date such as/,
  ),
);

test('links and months', () => {
  expect(dateInLink('', { at: Date.parse('2027-06-01T09:00Z'), utcOffset: 0 })).toBe('2027-06-01');
  expect(() =>
    dateInLink('2027-06-03', { at: Date.parse('2027-06-01T09:00Z'), utcOffset: 0 }),
  ).toThrow(/still to come/);
  expect(['2028-02-10', '2027-02-10', '2027-12-31'].map((date) => monthOf(date).length)).toEqual([
    29, 28, 31,
  ]);
});

test('a link can be from any time zone, even one that is two dates ahead', () => {
  const now = { at: Date.parse('2027-06-02T10:30Z'), utcOffset: -11 * 60 };
  expect(dateInLink('2027-06-03', now)).toBe('2027-06-03');
  expect(msUntil('2027-06-03', now)).toBe(24.5 * 3_600_000);
  expect(() => dateInLink('2027-06-04', now)).toThrow(/still to come/);
});
