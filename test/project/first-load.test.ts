import { expect, test } from 'vitest';
import { BUDGET, firstLoadOf } from '../../scripts/first-load.js';

test('the built first load is within its budget: if not, load more of it lazily', () => {
  expect(firstLoadOf('dist/web')).toBeLessThanOrEqual(BUDGET);
  expect(firstLoadOf('dist/web')).toBeGreaterThan(BUDGET / 2);
});
