// axe, once on each screen that no other browser test brings up.
import { rawvf, script } from '../model/formats/files.ts';
import { entryWith } from '../model/records/samples.ts';
import { expect, test } from './support/fixtures.ts';
import { openScores, startCountedGame, storedIn, win } from './support/storage.ts';

test.use({ reducedMotion: 'reduce' });

/** Waits for a screen's sign, and runs axe on the screen. */
async function check(game, sign) {
  await expect(sign.first()).toBeVisible();
  await game.expectAccessible();
}

test('the first screen with a warning, the chooser, no-guess and Settings', async ({
  game,
  page,
}) => {
  await game.open('preset=nonsense');
  await check(game, game.button('Dismiss'));
  await game.open('columns=3&rows=1&mines=1&noguess=1');
  await game.click(1, 0);
  await check(game, game.button('Play an ordinary game'));

  await game.more('Other boards');
  await page.getByRole('textbox', { name: 'Rows' }).fill('101');
  await page.keyboard.press('Enter');
  await check(game, page.getByText('not 101'));
  await page.keyboard.press('Escape');
  await game.button('Settings').click();
  await check(game, page.getByLabel('Theme'));
});

test('a hint with chances, the proof of a loss, and the ladder', async ({ game, page }) => {
  await game.open('layout=*...');
  await game.click(1, 0);
  await game.more('Chances');
  for (const words of ['safe move', 'Look at', '1 mine in all']) {
    await game.button('Hint').click();
    await expect(game.status).toContainText(words);
  }
  await check(game, page.locator('[data-chance]'));
  await game.click(0, 0);
  await game.button('Why?').click();
  await check(game, game.button('Close the proof'));
  await game.more('Puzzles');
  await check(game, page.getByRole('link', { name: /Your mistakes/ }));
});

test('a win, which leaves the board in its place, and the tables of Scores', async ({
  game,
  page,
}) => {
  await startCountedGame(game);
  const games = Array.from({ length: 30 }, (_, savedAt) =>
    entryWith({ id: `g${savedAt}`, savedAt }),
  );
  await storedIn(page, 'games', Object.fromEntries(games.map((entry) => [entry.id, entry])));
  const place = await game.grid.boundingBox();
  await win(game);
  await check(game, page.getByRole('textbox', { name: 'Your name' }));
  expect(await game.grid.boundingBox()).toEqual(place);
  expect((await page.locator('.banner').boundingBox()).width).toBeLessThanOrEqual(640);

  const dialog = await openScores(game);
  await check(game, dialog.locator('tbody tr'));
  await dialog.getByRole('tab', { name: 'Statistics' }).click();
  await check(game, dialog.locator('dd'));
  await dialog.getByRole('tab', { name: 'History' }).click();
  await check(game, game.button('Older'));
});

test("a replay's review", async ({ game, page }) => {
  const events = script('0 lc 2,0  0 lr 2,0  400 rc 0,1  450 rr 0,1  900 mc 1,0  950 mr 1,0');
  const buffer = Buffer.from(rawvf({ layout: ['*..', '...'], events }));
  await game.open();
  await page.getByLabel('Open file').setInputFiles({ name: 'lost.rawvf', mimeType: '', buffer });
  await page.getByRole('button', { name: /Forced guess/ }).click();
  await game.expectAccessible();
});

test('Streams, which loads when asked for, and a lesson', async ({ game, page }) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await game.open('layout=...*.-.....');
  await game.click(0, 0);
  expect(scripts.join()).not.toMatch(/inspector|lessons/);
  await game.button('Streams').click();
  await game.button('Step back').click();
  await check(game, page.getByRole('group', { name: 'Source' }));
  await page.getByRole('tab', { name: 'Map' }).click();
  await check(game, page.locator('[data-node]'));
  await page.keyboard.press('Escape');
  await expect(game.button('Streams')).toBeFocused();

  await game.more('Course');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(game.button('Learn RxJS')).toBeFocused();
  await page.evaluate(() => (location.hash = 'lesson=flood&step=3'));
  await page.getByRole('textbox', { name: 'move$ input' }).fill('a 9999999m c');
  await check(game, page.getByText('counts in frames'));
});
