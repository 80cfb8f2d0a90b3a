import { map, of, throwError } from 'rxjs';
import { test } from 'vitest';
import { firstRevealOf } from '../../../src/model/ranking/first-reveal.ts';
import { ticketProblemsOf } from '../../../src/model/ranking/readiness.ts';
import { marbles } from '../../support/marbles.ts';

const REVEALS = { w: 'waiting', r: 'ranked', o: 'ordinary' };

// prettier-ignore
test.each([
  ['a ticket in hand', 'l',       '(r|)'],
  ['a slow server',    '300ms l', '200ms w 99ms (r|)'],
  ['a refusal',        '--#',     '--(o|)'],
  ['a hanging server', '-',       '200ms w 3799ms (o|)'],
])('a first reveal with %s', (_, layout, expected) =>
  marbles(({ cold, expectObservable }) => {
    expectObservable(firstRevealOf(cold(layout)).pipe(map(({ kind }) => kind))).toBe(expected, REVEALS);
  })(),
);

test(
  'a lack of tickets is told once, and taken back when one comes',
  marbles(({ hot, expectObservable }) => {
    const down = { code: 'unavailable', message: 'Down.' };
    const answers = [throwError(() => down), throwError(() => down), of('ticket')];
    const wake$ = hot('-- 5s -w-');
    const expected = ' e- 5s -(n|)';
    expectObservable(ticketProblemsOf(() => answers.shift(), wake$)).toBe(expected, {
      e: down,
      n: null,
    });
  }),
);
