// Features that meet. Each one's own tests cover its meetings with a pause and a new game.
import { expect, test } from './support/fixtures.ts';
import { RankedPlayer } from './support/ranked.ts';
import { expectHistory, reload } from './support/storage.ts';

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

test('a reload while a no-guess board is made keeps the marks and the mode, and loses nothing', async ({
  game,
  page,
}) => {
  await page.route('**/worker-*.js', () => {});
  await game.open('preset=intermediate&noguess=1');
  await game.click(15, 15, 'right');
  await game.click(0, 0);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.unrouteAll();

  await reload(game);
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
