import { interval, NEVER } from 'rxjs';
import { test } from 'vitest';
import { restBetween } from '../../../src/model/inspector/pace.ts';
import { marbles } from '../../support/marbles.ts';

test(
  'the latest change is drawn after a short rest',
  marbles(({ hot, expectObservable }) => {
    expectObservable(hot('abc').pipe(restBetween(NEVER))).toBe('a 299ms c');
  }),
);

test(
  'a rush of moves makes the rest long, but not endless',
  marbles(({ hot, expectObservable }) => {
    const drawn$ = hot('abc').pipe(restBetween(interval(50)));
    expectObservable(drawn$, '1600ms !').toBe('a 1499ms c');
  }),
);
