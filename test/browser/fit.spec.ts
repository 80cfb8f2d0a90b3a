// The page fits its screen, in each state that matters.
import { layMines } from '../../src/model/minefield.ts';
import { seededRandom } from '../../src/model/random.ts';
import { PRESETS } from '../../src/model/shared/presets.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { startCountedGame, win } from './support/storage.ts';

const EXPERT = layMines(PRESETS.expert, 0, 'opening', seededRandom(1));
const LAST_MINE = [EXPERT[15].lastIndexOf('*'), 15];
const WHOLE = { ratio: 0.99 };

const pageScrolls = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return scrollWidth > innerWidth || scrollHeight > innerHeight;
  });

test.use({ ...PHONE, viewport: { width: 390, height: 844 } });

test('each classic board is whole in view, either way up, in cells of 20 px or more', async ({
  game,
  page,
}) => {
  await game.open();
  for (const board of ['Intermediate', 'Expert', 'Beginner']) {
    await game.more(board);
    await expect(game.button(`Play ${board}`)).toBeVisible();
    for (const [width, height] of [
      [844, 390],
      [390, 844],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(game.grid).toBeInViewport(WHOLE);
      expect((await game.cell(0, 0).boundingBox()).width).toBeGreaterThanOrEqual(20);
      expect(await pageScrolls(page)).toBe(false);
    }
  }
  const widthOf = async (name) => (await game.button(name).boundingBox()).width;
  expect(await widthOf('Flag mode')).toBeGreaterThan(2 * (await widthOf('New game')));
});

test('on every screen, a loss shows its headline, Play again and the mine', async ({
  game,
  page,
}) => {
  for (const size of ['320 × 568', '390 × 844', '844 × 390', '820 × 1180', '1280 × 800']) {
    await test.step(size, async () => {
      const [width, height] = size.split(' × ').map(Number);
      await page.setViewportSize({ width, height });
      await game.open(`layout=${EXPERT.join('-')}`);
      await game.expectStatus('ready');
      await game.cell(0, 0).tap();
      await game.cell(...LAST_MINE).focus();
      await page.keyboard.press('Enter');
      await expect(game.status).toContainText('guess');
      await expect(page.getByText('You lost')).toBeInViewport(WHOLE);
      await expect(game.button('Play again')).toBeInViewport(WHOLE);
      await expect(page.locator('[data-state=mine-hit]')).toBeInViewport(WHOLE);
      await expect(game.button('Learn RxJS')).toBeInViewport(WHOLE);
      expect(await pageScrolls(page)).toBe(false);
    });
  }
});

test('Play again stays while the proof of a loss shows', async ({ game }) => {
  await game.open('layout=.*.-...-...');
  await game.cell(0, 2).tap();
  await game.cell(1, 0).tap();
  await game.button('Why?').tap();
  await expect(game.button('Close the proof')).toBeVisible();
  await game.button('Play again').tap();
  await game.expectStatus('ready');
});

test('a race fits above the board, and what Settings hide is gone', async ({ game, page }) => {
  await game.open('board=1.9x9.40.MAWHyL9Nx-DY0QA.10&beat=45120&pace=1.00i0zz.3');
  await game.more('Settings');
  for (const name of [/Hide the clock/, /Hide Learn/])
    await page.getByRole('switch', { name }).tap();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('meter', { name: 'Rival' })).toBeInViewport(WHOLE);
  await expect(game.time).toBeHidden();
  await expect(game.button('Learn RxJS')).toBeHidden();
  await game.expectAccessible();
  await game.open('layout=.*');
  await game.cell(0, 0).tap();
  await expect(game.time).toBeVisible();
});

test('on an upright board, keys and speech go by the screen, and the DOM does not turn', async ({
  game,
  page,
}) => {
  await game.open('preset=expert');
  await expect(game.grid).toHaveAttribute('aria-colcount', '30');
  await expect
    .poll(async () => (await game.centreOf(1, 0)).x - (await game.centreOf(0, 0)).x)
    .toBe(0);
  await game.cell(0, 0).press('ArrowDown');
  await expect(game.cell(1, 0)).toBeFocused();
  await page.keyboard.press('End');
  await expect(game.cell(1, 15)).toBeFocused();
  await page.keyboard.press('n');
  await expect(game.status).toContainText(
    'Row 2, column 16: covered. Around it: above left covered, above covered, left',
  );
});

test('the sheet is pulled up and put away, and never lies over the board', async ({
  game,
  page,
}) => {
  await game.open(`layout=${EXPERT.join('-')}`);
  await game.more('Streams');
  const [sheet, grip] = [page.locator('#sheet'), game.button('Sheet')];
  await expect(page.getByRole('region', { name: 'Streams' })).toBeVisible();
  const heightOf = async (box) => (await box.boundingBox()).height;
  const before = await heightOf(sheet);
  await expect(async () => {
    await grip.hover();
    await page.mouse.down();
    await page.mouse.move(195, 250, { steps: 2 });
    await page.mouse.up();
    expect(await heightOf(sheet)).toBeGreaterThan(before + 100);
  }).toPass();
  const frame = await page.locator('#viewport').boundingBox();
  expect(frame.y + frame.height).toBeLessThanOrEqual((await sheet.boundingBox()).y);

  await page.mouse.move(0, 0);
  await grip.tap();
  await expect(grip).toHaveAttribute('aria-expanded', 'false');
  await expect(game.grid).toBeInViewport(WHOLE);
  await grip.press('Enter');
  await expect.poll(() => heightOf(sheet)).toBe(before);
});

test('the cell under a finger shows above it, for as long as the finger is down', async ({
  game,
  page,
}) => {
  await game.open('preset=intermediate');
  const cdp = await page.context().newCDPSession(page);
  const finger = await game.centreOf(8, 8);
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [finger] });
  const magnifier = page.locator('.magnifier');
  await expect(magnifier.locator(':nth-child(5)')).toHaveAttribute('data-face', 'flag');
  const { y, height } = await magnifier.boundingBox();
  expect(y + height).toBeLessThan(finger.y - 30);
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(magnifier).toBeHidden();
});

test('the tables of Scores fit the narrowest phones, with every column', async ({ game, page }) => {
  await startCountedGame(game);
  await win(game);
  await page.getByRole('textbox', { name: 'Your name' }).fill('Wolfgang Wolkenwanderer');
  await page.keyboard.press('Enter');
  await game.more('Scores');
  for (const name of ['Best times', 'History']) {
    await page.getByRole('tab', { name }).tap();
    for (const width of [320, 390]) {
      await page.setViewportSize({ width, height: 568 });
      await expect
        .poll(() => page.locator('.table').evaluate((box) => box.scrollWidth - box.clientWidth))
        .toBe(0);
      for (const cell of await page.locator('.table td').all())
        await expect(cell).toBeInViewport(WHOLE);
    }
  }
});
