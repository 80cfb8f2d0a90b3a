// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { openPage } from '../../support/page.ts';

test('the custom form opens on the board being played, and suggests mines for another size', async () => {
  const page = await openPage('columns=12&rows=7&mines=20');
  await page.press(document.getElementById('other-boards'));
  expect(page.field('Mines').value).toBe('20');
  await page.fill('Rows', '8');
  expect(page.field('Mines').value).toBe('24');
});

test('a custom 2 × 1 is Fifty-fifty: its first click can lose', async () => {
  const outcomes = [];
  const page = await openPage('columns=2&rows=1&mines=1', { random: () => 0 });
  for (const column of [0, 1]) {
    await page.click(column, 0);
    outcomes.push(page.status);
    await page.key('F2');
  }
  expect(outcomes).toEqual(['lost', 'won']);
});
