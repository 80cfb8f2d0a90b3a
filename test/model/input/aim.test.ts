import { test } from 'vitest';
import { aimOf } from '../../../src/model/input/aim.ts';
import { marbles } from '../../support/marbles.ts';

const AIMINGS = {
  a: { kind: 'point', cell: 1 },
  n: { kind: 'point', cell: null },
  b: { kind: 'over', cell: 2 },
  f: { kind: 'focus' },
};
const AIMS = { a: 1, b: 2, n: null, f: 'focus' };

test(
  'the mouse takes the aim on a cell, and keeps it until the focus is moved',
  marbles(({ hot, expectObservable }) => {
    const aiming$ = hot('-n-a-n-f-n', AIMINGS);
    const expected = '   f--a-n-f--';
    expectObservable(aimOf(aiming$)).toBe(expected, AIMS);
  }),
);

test(
  'a board that scrolls under the mouse moves its aim, but does not give it the aim',
  marbles(({ hot, expectObservable }) => {
    const aiming$ = hot('-b-a-b', AIMINGS);
    const expected = '   f--a-b';
    expectObservable(aimOf(aiming$)).toBe(expected, AIMS);
  }),
);
