import { expect, test } from 'vitest';
import {
  lettersOf,
  stepIndexOf,
  stepsWorthShowing,
} from '../../../src/model/shared/walkthrough.ts';
import { proveSafeCell } from '../../../src/model/solver/coach.ts';
import { marbles } from '../../support/marbles.ts';

const proof = proveSafeCell({ mines: 2, view: ['1#1####'] });

test(
  'stepping stops at both ends',
  marbles(({ hot, expectObservable }) => {
    const move$ = hot('-b-f-f-f-b-', { b: -1, f: 1 });
    const expected = ' 0--1-2---1-';
    expectObservable(stepIndexOf(move$, 3)).toBe(expected, { 0: 0, 1: 1, 2: 2 });
  }),
);

test('a mine that is flagged already needs no step', () => {
  expect(stepsWorthShowing(proof, () => false)).toHaveLength(2);
  expect(stepsWorthShowing(proof, (cell) => cell === 1)).toEqual([proof.steps[1]]);
});

test('the number that was pointed out is A in every step', () => {
  expect([...lettersOf([proof.outline, ...proof.steps])]).toEqual([
    [2, 'A'],
    [0, 'B'],
  ]);
});
