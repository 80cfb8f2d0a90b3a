import { expect, test } from 'vitest';
import { gainsByQuarter, leadsOf, raceOf } from '../../../src/model/race/race.ts';
import { marbles } from '../../support/marbles.ts';

const NUMBERS = { 0: 0, 1: 1, 2: 2, 3: 3, 4: 4 };
const race = (you, rival) => ({ you, rival });

test(
  'your progress and the rival’s, which your clock plays, are combined',
  marbles(({ cold, expectObservable }) => {
    const you$ = cold('  0--1-----2---', NUMBERS);
    const clock$ = cold('-1---2-3---4-', NUMBERS);
    const expected = '   ab-c-d---e-f-';
    expectObservable(raceOf(you$, clock$, [1, 2, 4])).toBe(expected, {
      a: race(0, 0),
      b: race(0, 1),
      c: race(1, 1),
      d: race(1, 2),
      e: race(2, 2),
      f: race(2, 3),
    });
  }),
);

test(
  'the rival waits while the clock stands, and catches up with one that jumps',
  marbles(({ cold, expectObservable }) => {
    const you$ = cold('  1------------', NUMBERS);
    const clock$ = cold('--1--1--1---4', NUMBERS);
    const expected = '   a-b---------c';
    expectObservable(raceOf(you$, clock$, [1, 2, 4])).toBe(expected, {
      a: race(1, 0),
      b: race(1, 1),
      c: race(1, 3),
    });
  }),
);

test('the gains of the four quarters add up to the last lead', () => {
  const leads = leadsOf([0, 1, 2, 6, 7, 8, 9, 10], [0, 2, 4, 5, 6, 7, 11, 13, 20]);
  expect(leads).toEqual([0, 1, 2, -1, -1, -1, 2, 3]);
  expect(gainsByQuarter(leads)).toEqual([1, -2, 0, 4]);
});
