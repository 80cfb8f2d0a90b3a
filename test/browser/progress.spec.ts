import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.ts';
import { anotherTab, openScores, storedIn } from './support/storage.ts';

const editorOf = (page) => page.getByRole('textbox', { name: 'Code' });

function fillLocalStorage() {
  for (let size = 2 ** 22, index = 0; size >= 1; index++) {
    try {
      localStorage[index] = 'x'.repeat(size);
    } catch {
      size /= 2;
    }
  }
}

test('with localStorage full, code outlives a reload and is in the backup', async ({
  game,
  page,
}) => {
  await game.open();
  await page.evaluate(fillLocalStorage);
  await page.goto('./#exercise=win');
  await editorOf(page).fill('// mine');
  await expect
    .poll(() => storedIn(page, 'progress'))
    .toContainEqual(expect.objectContaining({ value: '// mine' }));
  await page.reload();
  await expect(editorOf(page)).toHaveText('// mine');

  await page.goto('./');
  await openScores(game, 'Backup');
  const download = page.waitForEvent('download');
  await game.button('Export backup').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('"// mine"');
});

test('an open tab follows a change of settings', async ({ game, page, context }) => {
  await game.open();
  const other = await anotherTab(context);
  await other.button('Settings').click();
  await other.page.getByLabel('Theme').selectOption('dark');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});
