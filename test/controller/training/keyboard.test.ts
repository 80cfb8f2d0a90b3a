// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { openPage } from '../../support/page.ts';

test('a puzzle is solved by keyboard, and a loss comes back', async () => {
  const page = await openPage('layout=..*..*..');
  for (const column of [0, 3, 2]) await page.click(column, 0);
  await page.more('Your mistakes');
  expect(page.picture).toEqual(['01#1####']);
  expect(page.all('[role=gridcell]')).toContain(document.activeElement);
  for (const key of ['Home', ...Array(4).fill('ArrowRight'), 'Enter']) await page.key(key);
  expect(document.activeElement).toBe(page.get('button', 'Next puzzle'));
  await page.press('Ladder');
  expect(page.find('link', 'Your mistakes (0)')).toBeDefined();
});
