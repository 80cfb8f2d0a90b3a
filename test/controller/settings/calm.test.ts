// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { openPage } from '../../support/page.ts';

test('a hidden clock is not read out either, until the game ends', async () => {
  const page = await openPage('layout=.*.');
  await page.press('Settings');
  await page.press(page.field('Hide the clock until the game ends'));
  await page.key('Escape');
  await page.click(0, 0);
  await page.wait(2000);
  await page.key('s', page.cell(0, 0));
  expect(page.texts('#announcement')).toEqual(['1 mine left, 1 cell left']);
  await page.click(2, 0);
  await page.key('s', page.cell(0, 0));
  expect(page.texts('#announcement')).toEqual(['0 mines left, 0 cells left, 2 seconds']);
});
