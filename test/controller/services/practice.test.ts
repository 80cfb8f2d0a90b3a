// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { openCounted, start } from '../../support/page-games.ts';

test('help asks before it costs a game its standing, until told not to', async () => {
  const page = await openCounted({
    'marblesweeper/settings/askBeforeHelp': { version: 1, value: true },
  });
  await start(page);
  await page.key('h');
  await page.wait(5000);
  await page.press('Cancel');
  expect([page.isPractice, page.status, page.time]).toEqual([false, 'playing', '0']);

  await page.key('h');
  page.get('checkbox', 'Do not ask again').checked = true;
  await page.press('Make it practice');
  expect([page.isPractice, page.status]).toEqual([true, 'playing']);
  expect(page.message).toMatch(/safe/);

  await page.reload('columns=4&rows=3&mines=3');
  await start(page);
  await page.key('h');
  expect([page.isPractice, page.dialog]).toEqual([true, undefined]);
});
