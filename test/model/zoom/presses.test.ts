import { test } from 'vitest';
import { pressesOf } from '../../../src/model/zoom/presses.ts';
import { marbles } from '../../support/marbles.ts';

test(
  'a finger rests on its cell until it lifts or slides away',
  marbles(({ hot, expectObservable }) => {
    const touch = (kind, x = 0) => ({ kind, cell: 3, x, y: 0 });
    const touches = { d: touch('down'), u: touch('up'), s: touch('move', 40) };
    const touch$ = hot('-d-u-d-s-u', touches);
    const presses = '   -d-n-d-n--';
    expectObservable(pressesOf(touch$)).toBe(presses, { d: touches.d, n: null });
  }),
);
