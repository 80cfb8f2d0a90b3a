// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { openCounted, start } from '../../support/page-games.ts';

test('settings are kept, and a change of rules waits for the next game', async () => {
  const page = await openCounted();
  await start(page);
  await page.press('Settings');
  await page.fill(/^Theme/, 'dark');
  await page.press(page.field(/^Question marks/));
  await page.fill(/^Long press/, '500');
  await page.reload();
  expect(document.documentElement.dataset.theme).toBe('dark');

  await page.press('Resume');
  for (const expected of ['question', 'covered']) {
    await page.click(0, 0, 'right');
    await page.click(0, 0, 'right');
    expect(page.cell(0, 0).dataset.state).toBe(expected);
    await page.press('New game');
  }
  await page.press('Settings');
  expect(page.field(/^Long press/).value).toBe('500');
});
