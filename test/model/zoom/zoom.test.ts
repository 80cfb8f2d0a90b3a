import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pinchOf, withPinch } from '../../../src/model/zoom/pinches.ts';
import { isLargerUpright } from '../../../src/model/zoom/upright.ts';

test('a wide board is turned exactly when that makes its cells larger', () => {
  const [side, pixels] = [fc.integer({ min: 1, max: 100 }), fc.integer({ min: 200, max: 2000 })];
  fc.assert(
    fc.property(side, side, pixels, pixels, (a, b, width, height) => {
      const [columns, rows] = [Math.max(a, b), Math.min(a, b)];
      const cell = (across, down) => Math.min(width / across, height / down, 56);
      expect(isLargerUpright({ columns, rows }, width, height)).toBe(
        cell(rows, columns) > cell(columns, rows),
      );
    }),
  );
});

test('each size of board has its own pinch, and the oldest are forgotten', () => {
  const size = (columns) => ({ columns, rows: 9 });
  const pinches = [...Array(20).keys()].reduce((kept, i) => withPinch(kept, size(i + 1), 2), {});
  expect([20, 9, 8].map((columns) => pinchOf(pinches, size(columns)))).toEqual([2, 2, 1]);
});
