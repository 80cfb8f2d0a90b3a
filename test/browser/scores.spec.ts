import { readFileSync } from 'node:fs';
import { entryWith, fixture } from '../model/records/samples.ts';
import { expect, test } from './support/fixtures.ts';
import { BOARD, expectHistory, loadedDice, lose } from './support/storage.ts';
import { openScores, reload, storedIn, start, win } from './support/storage.ts';

test.beforeEach(({ context }) => context.addInitScript(loadedDice));

const nameBox = ({ page }) => page.getByRole('textbox', { name: 'Your name' });

function importFile(dialog, buffer) {
  const file = { name: 'backup.json', mimeType: 'application/json', buffer };
  return dialog.getByLabel('Import backup').setInputFiles(file);
}

async function exported({ page }, button) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  return readFileSync(await (await download).path(), 'utf8');
}

test('a win is stored at once, and then takes a name, which stays text', async ({ game, page }) => {
  const name = '=1+1 <img src=x onerror=alert(1)> שלום💣';
  await game.open(BOARD);
  await start(game);
  const place = await game.grid.boundingBox();
  await win(game);
  await expect(game.status).toContainText('personal best');
  await expect(page.locator('.measures')).toHaveText(
    /3BV 2 3BV\/s [\d.]+ Clicks 2 Efficiency 100 %/,
  );
  await expect(nameBox(game)).not.toBeFocused();
  expect(await game.grid.boundingBox()).toEqual(place);
  expect(await storedIn(page, 'games')).toMatchObject([{ outcome: 'won', name: '' }]);

  await nameBox(game).fill(name);
  await nameBox(game).press('Enter');
  await reload(game);
  await start(game);
  await win(game);
  await expect(nameBox(game)).toHaveValue(name);
  await game.expectAccessible();
  await nameBox(game).press('F2');
  await game.expectStatus('ready');
  const dialog = await openScores(game);
  await expect(dialog.locator('td:nth-child(2)')).toHaveText([name, name]);
  await expect(dialog.locator('img')).toHaveCount(0);
  await dialog.getByRole('tab', { name: 'Backup' }).click();
  expect(await exported(game, 'Export CSV')).toContain(`\r\n"'${name}",`);
});

test('statistics, history and erasing work by keyboard, and pass axe', async ({ game, page }) => {
  await game.open('columns=4&rows=3&mines=2');
  const games = Array.from({ length: 30 }, (_, index) =>
    entryWith({
      id: `g${index + 10}`,
      savedAt: index,
      timeMs: 1000 * (index + 1),
      outcome: index % 10 === 0 ? 'lost' : 'won',
      record: { mode: index === 29 ? 'no-guess' : 'classic' },
    }),
  );
  await storedIn(page, 'games', Object.fromEntries(games.map((entry) => [entry.id, entry])));
  const dialog = await openScores(game);
  await expect(dialog.locator('tbody tr')).toHaveCount(10);
  await game.expectAccessible();

  await dialog.getByRole('tab', { name: 'Statistics' }).press('Enter');
  const figures = ['29', '26', '90 %', '8', '9', '2.000 s', '15.500 s'];
  await expect(dialog.locator('dd')).toHaveText(figures);
  await expect(dialog.getByRole('img', { name: /Chart/ }).locator('circle')).toHaveCount(26);
  await game.expectAccessible();
  await page.keyboard.press('ArrowRight');
  const timesFrom = (newest, length) => Array.from({ length }, (_, i) => `${newest - i}.000 s`);
  await expect(dialog.locator('td:nth-child(3)')).toHaveText(timesFrom(30, 25));
  await game.button('Older').press('Enter');
  await expect(dialog).toContainText('26 to 30 of 30 games');
  await expect(dialog.locator('td:nth-child(3)')).toHaveText(timesFrom(5, 5));
  await expect(game.button('Older')).toBeFocused();
  await game.expectAccessible();

  await dialog.getByRole('tab', { name: 'History' }).press('Home');
  await dialog.getByRole('button', { name: /^Erase/ }).press('Enter');
  await game.button('Cancel').press('Enter');
  expect(await storedIn(page, 'games')).toHaveLength(30);
  await dialog.getByRole('button', { name: /^Erase/ }).press('Enter');
  await expect(page.getByText('(29 games, practice included) of 4 × 3, 2 mines.')).toBeVisible();
  await game.button('Erase 29 games').press('Enter');
  await expect(dialog).toContainText('No wins on this board yet');
  await expect(dialog.getByRole('tabpanel')).toBeFocused();
  await dialog.getByRole('combobox', { name: 'Board' }).selectOption('4 × 3, 2 mines, no-guess');
  await expect(dialog.locator('tbody tr')).toHaveText([/30\.000 s/]);
});

test('settings are kept, and a change of rules waits for the next game', async ({ game, page }) => {
  await game.open(BOARD);
  await start(game);
  await game.button('Settings').click();
  await page.getByLabel('Theme').selectOption('dark');
  await page.getByLabel('Question marks').uncheck();
  await page.getByLabel('Long press').fill('500');
  await game.expectAccessible();
  await reload(game);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  await game.button('Resume').click();
  for (const expected of ['question', 'covered']) {
    await game.click(0, 0, 'right');
    await game.click(0, 0, 'right');
    await expect(game.cell(0, 0)).toHaveAttribute('data-state', expected);
    await game.button('New game').click();
  }
  await game.button('Settings').click();
  await expect(page.getByLabel('Long press')).toHaveValue('500');
});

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
