import { map } from 'rxjs';
import { test } from 'vitest';
import { problemOf, refusedOf } from '../../../src/model/saves/problems.ts';
import { marbles } from '../../support/marbles.ts';

const PROBLEMS = { u: 'unsaved', f: 'unfiled', n: null };
const write = (id, state, isInLocalStorage, isInDatabase) => ({
  saved: { id, state },
  isInLocalStorage,
  isInDatabase,
});

test(
  'a problem lasts until every game that failed is stored',
  marbles(({ hot, expectObservable }) => {
    const write$ = hot('-a-b-B-A', {
      a: write('a', 'closed', false, false),
      b: write('b', 'open', false, false),
      A: write('a', 'closed', false, true),
      B: write('b', 'open', false, true),
    });
    expectObservable(refusedOf(write$).pipe(map(problemOf))).toBe('-u-u-u-n', PROBLEMS);
  }),
);

test(
  'localStorage is enough for a game in progress, but is not the history',
  marbles(({ hot, expectObservable }) => {
    const write$ = hot('-o-c', {
      o: write('a', 'open', true, false),
      c: write('a', 'closed', true, false),
    });
    expectObservable(refusedOf(write$).pipe(map(problemOf))).toBe('-n-f', PROBLEMS);
  }),
);
