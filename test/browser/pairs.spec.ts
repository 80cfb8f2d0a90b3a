// Features that meet. Each one's own tests cover its meetings with a pause and a new game.
import { expect, PHONE, test } from './support/fixtures.ts';
import { startCountedGame } from './support/storage.ts';

test('while a replay has the board, Retry is not offered, since it would be the wrong one', async ({
  game,
  page,
}) => {
  await game.open('layout=.*.');
  await game.click(1, 0);
  await game.button('Watch').click();
  await expect(page.getByRole('region', { name: 'Replay' })).toBeVisible();
  await game.button('More').click();
  await expect(game.button('Chances')).toBeVisible();
  await expect(game.button('Retry same mines')).toBeHidden();

  // Escape closes the menu first, and only then the replay.
  await page.keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'Replay' })).toBeVisible();
  await game.cell(0, 0).press('Escape');
  await expect(page.getByRole('region', { name: 'Replay' })).toBeHidden();
});

test('help marks a game as practice once the player agrees, and the board stays put', async ({
  game,
}) => {
  await startCountedGame(game);
  await expect(game.practice).toBeHidden();
  const place = await game.grid.boundingBox();
  await game.button('Hint').click();
  await game.button('Make it practice').click();
  await expect(game.practice).toBeVisible();
  expect(await game.grid.boundingBox()).toEqual(place);
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test('an upright puzzle is seen whole above its sheet', async ({ game, page }) => {
    await game.open('layout=..*..*.-..*....-..*....-..*....');
    for (const column of [0, 3, 2]) await game.click(column, 0);
    await game.more('Your mistakes');
    await expect(page.getByRole('region', { name: 'Training' })).toContainText('provably safe');
    await expect(page.locator('#frame')).toHaveAttribute('data-upright');
    await expect(game.cells.first()).toBeInViewport({ ratio: 1 });
    await expect(game.cells.last()).toBeInViewport({ ratio: 1 });
  });

  test('the last move stays in view when Streams opens', async ({ game, page }) => {
    await game.open(`layout=${'.*......-'.repeat(15)}.*......`);
    await game.cell(0, 15).tap();
    await game.more('Streams');
    await expect(page.getByRole('button', { name: 'Back to live' })).toBeVisible();
    await expect(game.cell(0, 15)).toBeInViewport();
  });
});
