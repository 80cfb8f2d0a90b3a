// Features that meet. Each one's own tests cover its meetings with a pause and a new game.
import { readFileSync } from 'node:fs';
import { mbf } from '../model/formats/files.ts';
import { expect, test } from './support/fixtures.ts';
import { RankedPlayer } from './support/ranked.ts';
import { anotherTab, BOARD, expectHistory, loadedDice, openScores } from './support/storage.ts';
import { reload, shelf, start, startCountedGame, STARTED, win } from './support/storage.ts';

test('during a ranked game, a bad link changes nothing and a good one abandons it', async ({
  game,
}) => {
  const player = new RankedPlayer(game);
  await game.open('preset=beginner&ranked=1');
  await player.begin();
  const picture = await game.picture();

  await game.open('preset=nonsense');
  await expect(game.alert).toContainText('Bad link');
  await game.expectPicture(...picture);
  await expect(player.toggle).toBeChecked();

  await game.open('layout=.*.');
  await game.expectPicture('###');
  await expect(player.toggle).not.toBeChecked();
  await expectHistory(game, [expect.stringContaining('Abandoned')]);
});

test('a board file ends a ranked game only if the player agrees', async ({ game, page }) => {
  const player = new RankedPlayer(game);
  const file = { name: 'a.mbf', mimeType: '', buffer: Buffer.from(mbf(['.*'])) };
  await game.open('preset=beginner&ranked=1');
  await player.begin();
  const picture = await game.picture();

  await page.getByLabel('Open file').setInputFiles(file);
  await game.button('Cancel').click();
  await game.expectPicture(...picture);
  await page.getByLabel('Open file').setInputFiles(file);
  await game.button('Open it').click();
  await game.expectPicture('##');
  await expect(game.status).toContainText('Opened a.mbf, as practice. It has no starting cell');
});

test('a reload while a no-guess board is made keeps the marks and the mode, and loses nothing', async ({
  game,
  page,
}) => {
  await page.route('**/worker-*.js', () => {});
  await game.open('preset=intermediate&noguess=1');
  await game.click(15, 15, 'right');
  await game.click(0, 0);
  await expect(page.getByRole('progressbar')).toBeVisible();

  await reload(game);
  // No sooner, or the worker that was held back would deal the board before the reload.
  await page.unrouteAll();
  await game.expectStatus('ready');
  await expect(game.minesLeft).toHaveText('39');
  await expect(page.getByRole('switch', { name: 'No-guess' })).toBeChecked();
  await game.click(0, 0);
  await game.expectStatus('playing');
  await expectHistory(game, []);
});

test('while a replay has the board, Retry is not offered, since it would be the wrong one', async ({
  game,
  page,
}) => {
  await game.open('layout=.*.');
  await game.click(1, 0);
  await game.button('Watch').click();
  await expect(page.getByRole('region', { name: 'Replay' })).toBeVisible();
  await game.button('More').click();
  await expect(game.button('Lessons')).toBeVisible();
  await expect(game.button('Retry this board')).toBeHidden();
});

test('the verdict on a loss comes back after its replay', async ({ game }) => {
  await game.open('layout=.*.');
  await game.click(0, 0);
  await game.click(1, 0);
  await expect(game.status).toContainText('provable mine');
  await game.button('Watch').click();
  await expect(game.status).not.toContainText('provable mine');
  await game.button('Stop watching').click();
  await expect(game.status).toContainText('provable mine');
});

test('a ranked win is sent under the name in the box when a new game comes first', async ({
  game,
  page,
}) => {
  const player = new RankedPlayer(game);
  await game.open('preset=beginner&ranked=1');
  await player.finish(await player.begin());
  await page.getByRole('textbox', { name: 'Your name' }).fill('Hasty');
  const sent = page.waitForResponse(/api\/results$/);
  await page.keyboard.press('F2');
  expect(await (await sent).json()).toMatchObject({ name: 'Hasty' });
  await expect(await openScores(game)).toContainText('Hasty');
  await page.keyboard.press('Escape');

  await player.begin();
  await game.more('Retry this board');
  await expect(player.toggle).not.toBeChecked();
});

test('a backup leaves out a running ranked game, whose prompt outlasts a replay', async ({
  game,
  page,
}) => {
  const player = new RankedPlayer(game);
  await game.open('preset=beginner&ranked=1');
  const layout = await player.begin();
  await openScores(game);
  await page.getByRole('tab', { name: 'Backup' }).click();
  const download = page.waitForEvent('download');
  await game.button('Export backup').click();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8')).inProgress).toEqual([]);
  await page.keyboard.press('Escape');

  await player.finish(layout);
  await game.button('Watch').click();
  await game.button('Stop watching').click();
  await expect(game.status).toContainText('Save your name to be ranked.');
  await page.keyboard.press('F2');
  await expect(game.status).toContainText('Your win had no name');
});

test('a win that is erased while it is on the board stays erased', async ({ game, page }) => {
  const box = page.getByRole('textbox', { name: 'Your name' });
  await startCountedGame(game);
  await win(game);
  await expect(game.status).toContainText('personal best');
  await box.fill('Unsaved');
  await openScores(game);
  await game.button('Erase this board’s games…').click();
  await game.button('Erase 1 game').click();
  await expect(page.getByRole('dialog', { name: 'Scores' })).toContainText('Erased 1 game.');
  await page.keyboard.press('Escape');
  await expect(box).toBeHidden();
  await page.keyboard.press('F2');
  await expectHistory(game, []);
});

test('Pause, while the inspector has stepped back, returns to the game and pauses it', async ({
  game,
}) => {
  await game.open('layout=.*.');
  await game.click(0, 0);
  await game.button('Streams').click();
  await game.button('Step back').click();
  await expect(game.stage).toHaveAttribute('data-visiting');
  await game.button('Pause').click();
  await game.expectStatus('paused');
  await expect(game.stage).not.toHaveAttribute('data-visiting');
});

test("a link in a new tab leaves another tab's game for later", async ({ game, page, context }) => {
  await context.addInitScript(loadedDice);
  await game.open(BOARD);
  await start(game);
  await page.close();
  await (await anotherTab(context, 'preset=expert')).page.close();

  const later = await anotherTab(context);
  await later.button('Resume').click();
  await later.expectPicture(...STARTED);
});

test('a seed survives a reload before the first click, and a link closes a lesson', async ({
  game,
}) => {
  await game.open('preset=intermediate&seed=7');
  await game.click(8, 8);
  const picture = await game.picture();

  await game.open('lesson=win');
  await expect(game.page.getByRole('dialog')).toBeVisible();
  await game.open('preset=intermediate&seed=7');
  await expect(game.page.getByRole('dialog')).toBeHidden();
  await reload(game);
  await game.click(8, 8);
  await game.expectPicture(...picture);
});

test('a best time from a newer release is reported at once, and leaves the scores', async ({
  game,
  page,
}) => {
  await startCountedGame(game);
  await win(game);
  await expect(game.status).toContainText('personal best');
  const [entry] = await shelf(page, 'games');
  await shelf(page, 'games', { [entry.id]: { ...entry, version: 99 } });

  await reload(game);
  await expect(page.getByRole('alert')).toContainText('set aside');
  await expect(await openScores(game)).toContainText('No wins on this board yet');
});

test('Retry opens a no-guess or a shared board at its starting cell, each time', async ({
  game,
}) => {
  await game.open('preset=intermediate&seed=7&noguess=1');
  await game.click(0, 0, 'right');
  await game.click(0, 0);
  await game.click(8, 8);
  await game.expectStatus('playing');
  const [top, ...rest] = await game.picture();
  for (let retries = 0; retries < 2; retries++) {
    await game.more('Retry this board');
    await game.expectPicture(top.replace('F', '#'), ...rest);
  }

  await game.open('id=3x1:0,0,u4');
  await game.expectPicture('1##');
  await game.click(1, 0);
  await game.button('Retry').click();
  await game.expectPicture('1##');

  await game.click(1, 0);
  await game.button('Undo').click();
  await game.expectStatus('playing');
  await game.more('Retry this board');
  await game.expectPicture('1##');

  await reload(game);
  await game.expectStatus('paused');
  await game.more('Retry this board');
  await game.expectPicture('1##');
});

test('help marks a game as practice at once, and the header follows a replay', async ({
  game,
  page,
}) => {
  await startCountedGame(game);
  await expect(game.practice).toBeHidden();
  const place = await game.grid.boundingBox();
  await game.button('Hint').click();
  await expect(game.practice).toBeVisible();
  expect(await game.grid.boundingBox()).toEqual(place);
  await win(game);

  await game.button('Expert').click();
  await expect(game.practice).toBeHidden();
  await expectHistory(game, [expect.stringContaining('Won')]);
  await openScores(game);
  await page.getByRole('tab', { name: 'History' }).click();
  await game.button('Watch').click();
  await expect(game.button('Other boards')).toHaveAttribute('aria-current', 'true');
  await game.button('Stop watching').click();
  await expect(game.button('Expert')).toHaveAttribute('aria-current', 'true');
});
