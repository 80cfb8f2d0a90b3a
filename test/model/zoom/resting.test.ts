import { test } from 'vitest';
import { restingTouchesOf } from '../../../src/model/zoom/resting.ts';
import { marbles } from '../../support/marbles.ts';

test(
  'a finger rests on its cell until it lifts or slides away',
  marbles(({ hot, expectObservable }) => {
    const touch = (kind, x = 0) => ({ kind, cell: 3, x, y: 0 });
    const touches = { d: touch('down'), u: touch('up'), s: touch('move', 40) };
    const touch$ = hot('-d-u-d-s-u', touches);
    const presses = '   -d-n-d-n--';
    expectObservable(restingTouchesOf(touch$)).toBe(presses, { d: touches.d, n: null });
  }),
);
