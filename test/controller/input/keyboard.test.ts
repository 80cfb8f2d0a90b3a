// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { openPage } from '../../support/page.ts';

const BOARD = 'layout=*...*.-....*.-....*.';

test('with the focus nowhere, an arrow key goes to the board', async () => {
  const page = await openPage(BOARD);
  await page.key('ArrowDown', document.body);
  expect(document.activeElement).toBe(page.cell(0, 0));
});
