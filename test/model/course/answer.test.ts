import { test } from 'vitest';
import type { Effect } from '../../../src/model/move.ts';
import { minesLeftOf } from '../../../src/model/status.ts';
import { marbles } from '../../support/marbles.ts';

const EFFECTS: Record<string, Effect> = {
  f: { kind: 'mark', cell: 0, from: 'none', to: 'flag' },
  u: { kind: 'mark', cell: 0, from: 'flag', to: 'none' },
  o: { kind: 'open', cells: [1] },
};
const NUMBERS = { 1: 1, 0: 0, m: -1 };

test(
  'the counter follows the flags',
  marbles(({ hot, expectObservable }) => {
    const effect$ = hot('--f-o-f-u', EFFECTS);
    const expected = '   1-0---m-0';
    const minesLeft$ = minesLeftOf(effect$, 1);
    expectObservable(minesLeft$).toBe(expected, NUMBERS);
  }),
);
