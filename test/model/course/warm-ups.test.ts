import { describe, test } from 'vitest';
import { DIGITS } from '../../../src/model/marbles/letters.ts';
import { createMark, openedOf, totalOf } from '../../../src/model/course/warm-ups.ts';
import { marbles } from '../../support/marbles.ts';

const TURNS = {
  f: { effect: { kind: 'open', cells: [0, 1, 2] } },
  o: { effect: { kind: 'open', cells: [8] } },
  m: { effect: { kind: 'mark' } },
  w: { effect: { kind: 'wasted' } },
  p: { effect: { kind: 'pause' } },
};

test(
  'a flood opens three cells, and a mark opens none',
  marbles(({ hot, expectObservable }) => {
    const turn$ = hot('-f--m--o', TURNS);
    const expected = ' -3--0--1';
    const opened$ = openedOf(turn$);
    expectObservable(opened$).toBe(expected, DIGITS);
  }),
);

test(
  'every turn says how many it opens, even if the last said the same',
  marbles(({ hot, expectObservable }) => {
    const turn$ = hot('-o-o-w-p', TURNS);
    const expected = ' -1-1-0-0';
    const opened$ = openedOf(turn$);
    expectObservable(opened$).toBe(expected, DIGITS);
  }),
);

test(
  'the total starts at 0, and follows each count',
  marbles(({ hot, expectObservable }) => {
    const count$ = hot('--3--0--1', DIGITS);
    const expected = '  0-3--3--4';
    const total$ = totalOf(count$);
    expectObservable(total$).toBe(expected, DIGITS);
  }),
);

test(
  'each subscriber has a total of its own, which a shared variable would spoil',
  marbles(({ hot, expectObservable }) => {
    const count$ = hot('--3--1', DIGITS);
    const expected = '  0-3--4';
    const first$ = totalOf(count$);
    const second$ = first$;
    expectObservable(first$).toBe(expected, DIGITS);
    expectObservable(second$).toBe(expected, DIGITS);
  }),
);

describe('createMark', () => {
  const MARKS = { n: 'none', f: 'flag', q: 'question' };

  test(
    'it starts at none, and goes round',
    marbles(({ hot, expectObservable }) => {
      const cycle$ = hot('--c-c-c');
      const expected = '  n-f-q-n';
      const { mark$, cycle } = createMark();
      cycle$.subscribe(() => cycle());
      expectObservable(mark$).toBe(expected, MARKS);
    }),
  );

  test(
    'a late subscriber gets the present mark at once, and no other',
    marbles(({ hot, expectObservable }) => {
      const cycle$ = hot('-c-c---c');
      const late = '      -----^--';
      const expected = '  -----q-n';
      const { mark$, cycle } = createMark();
      cycle$.subscribe(() => cycle());
      expectObservable(mark$, late).toBe(expected, MARKS);
    }),
  );

  test(
    'each cell has its own',
    marbles(({ hot, expectObservable }) => {
      const cycle$ = hot('--c');
      const { mark$, cycle } = createMark();
      const other$ = createMark().mark$;
      cycle$.subscribe(() => cycle());
      expectObservable(mark$).toBe(' n-f', MARKS);
      expectObservable(other$).toBe('n--', MARKS);
    }),
  );
});
