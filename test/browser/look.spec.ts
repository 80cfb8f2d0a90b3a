import { expect, test } from './support/fixtures.ts';

const BOARD = 'layout=....*.-....*.-....*.';

/** Counts the canvases that motion has put over the board. */
async function countMotions(page) {
  await page.evaluate(() => {
    window.motions = 0;
    new MutationObserver((changes) => {
      window.motions += changes.filter(({ addedNodes }) => addedNodes[0]?.matches('canvas')).length;
    }).observe(document.getElementById('frame'), { childList: true });
  });
  return () => page.evaluate(() => window.motions);
}

test('motion follows a move and goes, and yields to reduced motion', async ({ game, page }) => {
  await game.open(BOARD);
  const motions = await countMotions(page);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.click(4, 0);
  await expect(game.status).toContainText('You lost');
  await page.waitForFunction(() =>
    performance.getEntriesByType('resource').some(({ name }) => /\/motion-/.test(name)),
  );
  await page.screenshot();
  expect(await motions()).toBe(0);

  await game.button('Retry same mines').click();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await game.click(0, 0);
  expect(await game.picture()).toEqual(['0002##', '0003##', '0002##']);
  // A starved machine can pass a whole flood between two frames, but not the longer blast.
  await game.click(4, 0);
  await expect.poll(motions).toBeGreaterThan(0);
  await expect(page.locator('canvas')).toHaveCount(0);
});

test('the Classic skin loads on demand, has a face that reacts and restarts, and passes axe', async ({
  game,
  page,
}) => {
  await game.open(BOARD);
  const isLoaded = () =>
    page.evaluate(() =>
      performance.getEntriesByType('resource').some(({ name }) => /classic/.test(name)),
    );
  expect(await isLoaded()).toBe(false);
  await game.button('Settings').click();
  await page.getByRole('combobox', { name: 'Skin' }).selectOption('Classic');
  await page.keyboard.press('Escape');
  await expect(game.cell(0, 0)).toHaveCSS('border-radius', '0px');

  const face = () =>
    game
      .button('New game')
      .locator('svg')
      .evaluate((icon) => getComputedStyle(icon).backgroundImage);
  const faces = [await face()];
  await game.pointAt(0, 0);
  await page.mouse.down();
  faces.push(await face());
  await page.mouse.up();
  await game.expectAccessible();
  await game.click(4, 0);
  faces.push(await face());
  await game.button('Retry same mines').click();
  for (const cell of [
    [0, 0],
    [5, 0],
    [5, 1],
    [5, 2],
  ])
    await game.click(...cell);
  faces.push(await face());
  expect(new Set(faces).size).toBe(4);
  await expect(game.minesLeft).toHaveText('0');
  const litClock = page.locator('#time + svg .lit').first();
  await game.button('Settings').click();
  await page.getByText('Hide the clock').click();
  await page.keyboard.press('Escape');
  await expect(litClock).toHaveCSS('fill', 'rgb(255, 42, 26)');
  await game.button('New game').click();
  await game.expectStatus('ready');
  await expect(page.locator('#time + svg')).toBeVisible();
  await expect(litClock).toHaveCSS('fill', 'rgb(51, 0, 0)');
});
