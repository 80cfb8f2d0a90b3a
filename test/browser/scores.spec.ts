import { readFileSync } from 'node:fs';
import { fixture } from '../model/records/samples.ts';
import { expect, test } from './support/fixtures.ts';
import { BOARD, expectHistory, loadedDice, lose } from './support/storage.ts';
import { openScores, reload, storedIn, start } from './support/storage.ts';

test.beforeEach(({ context }) => context.addInitScript(loadedDice));

function importFile(dialog, buffer) {
  const file = { name: 'backup.json', mimeType: 'application/json', buffer };
  return dialog.getByLabel('Import backup').setInputFiles(file);
}

async function exported({ page }, button) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  return readFileSync(await (await download).path(), 'utf8');
}

test('a backup merges without doubling, and a bad one changes nothing', async ({ game, page }) => {
  await game.open(BOARD);
  await start(game);
  await lose(game);
  await expectHistory(game, ['Lost']);
  const dialog = await openScores(game, 'Backup');
  const text = fixture('backup-1');

  await importFile(dialog, Buffer.from(text.replace('"abandoned"', '"drawn"')));
  await expect(dialog.getByRole('alert')).toContainText(/Nothing was imported.*Game 3.*outcome/);
  expect(await storedIn(page, 'games')).toHaveLength(1);

  await importFile(dialog, Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(dialog.getByRole('status')).toContainText('Imported 3 games.');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(dialog).toContainText('could not be read: 1');

  await importFile(dialog, Buffer.from(await exported(game, 'Export backup')));
  await expect(dialog.getByRole('status')).toContainText('Imported 0 games. You had the other 4');
  await reload(game);
  await game.button('Back to my game').click();
  await game.expectStatus('paused');
});

test('damaged and newer entries go into quarantine, and the rest opens', async ({ game, page }) => {
  await game.open();
  const good = JSON.parse(fixture('entry-1'));
  await storedIn(page, 'games', { [good.id]: good, newer: { version: 2 }, broken: 'junk' });
  await page.evaluate((theme) => {
    localStorage['marblesweeper/settings/theme'] = theme;
    localStorage['marblesweeper/settings/board'] = '{"version":1,"value":{"columns":0}}';
    localStorage['marblesweeper/drafts/a/b'] = '{"vers';
  }, fixture('setting-1'));
  await page.goto('about:blank');
  await game.open('preset=easy');

  await expect(game.alert).toContainText('set aside');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expectHistory(game, ['Won']);
  const texts = async () =>
    [...new Set((await storedIn(page, 'aside')).map(({ text }) => text))].sort();
  await expect
    .poll(texts)
    .toEqual(['junk', '{"vers', '{"version":1,"value":{"columns":0}}', '{"version":2}']);
});
