import { test } from 'vitest';
import { problemsOf } from '../../../src/model/saves/problems.ts';
import { marbles } from '../../support/marbles.ts';

const PROBLEMS = { u: 'unsaved', f: 'unfiled', n: null };
const attempt = (id, state, isHeld, isStored) => ({ saved: { id, state }, isHeld, isStored });

test(
  'a problem lasts until every game that failed is stored',
  marbles(({ hot, expectObservable }) => {
    const attempt$ = hot('-a-b-B-A', {
      a: attempt('a', 'closed', false, false),
      b: attempt('b', 'open', false, false),
      A: attempt('a', 'closed', false, true),
      B: attempt('b', 'open', false, true),
    });
    expectObservable(problemsOf(attempt$)).toBe('-u-u-u-n', PROBLEMS);
  }),
);

test(
  'localStorage is enough for a game in progress, but is not the history',
  marbles(({ hot, expectObservable }) => {
    const attempt$ = hot('-o-c', {
      o: attempt('a', 'open', true, false),
      c: attempt('a', 'closed', true, false),
    });
    expectObservable(problemsOf(attempt$)).toBe('-n-f', PROBLEMS);
  }),
);
