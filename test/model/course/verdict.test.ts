import { test } from 'vitest';
import { RUNNING, verdictsOf } from '../../../src/model/course/verdict.ts';
import { marbles } from '../../support/marbles.ts';

test(
  'code is judged at a pause in the typing, and a run of older code is dropped',
  marbles(({ cold, hot, expectObservable }) => {
    const code$ = hot('a-----bc------d--e---w---', { a: 1, b: 2, c: 3, d: 4, e: 5, w: null });
    const verdict = '  r--p--rr--p---r--r--pw---';
    const verdict$ = verdictsOf(code$, () => cold('-p|'), 2);
    expectObservable(verdict$).toBe(verdict, { r: RUNNING, p: 'p', w: null });
  }),
);
