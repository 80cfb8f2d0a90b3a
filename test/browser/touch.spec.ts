import { expect, PHONE, test } from './support/fixtures.ts';
import { RankedPlayer } from './support/ranked.ts';

test.use(PHONE);

const BOARD = 'layout=*...*.-....*.-....*.';
const COVERED = ['######', '######', '######'];

/** Real touches, as the browser gets them from a screen. */
async function fingersOn(page) {
  const cdp = await page.context().newCDPSession(page);
  const send =
    (type) =>
    (...points) =>
      cdp.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map((p, id) => ({ ...p, id })),
      });
  return { down: send('touchStart'), move: send('touchMove'), up: send('touchEnd') };
}

const scrollsSideways = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > screen.width);

test('a tap reveals or chords, and flag mode swaps it with the long press', async ({
  game,
  page,
}) => {
  await game.open(BOARD);
  await game.cell(1, 1).tap();
  await game.button('Flag mode').tap();
  await game.cell(0, 0).tap();
  await game.expectPicture('F#####', '#1####', '######');
  await game.cell(1, 1).tap();
  await game.expectPicture('F102##', '1103##', '0002##');

  const fingers = await fingersOn(page);
  await fingers.down(await game.centreOf(5, 0));
  await page.waitForFunction(() => document.querySelector('.ripple'));
  await game.expectPicture('F102##', '1103##', '0002##');
  await fingers.up();
  await game.expectPicture('F102#2', '1103##', '0002##');
});

for (const device of ['iOS', 'Android']) {
  test(`a long press is one mark and no reveal, as on ${device}`, async ({ game, page }) => {
    await game.open(BOARD);
    const fingers = await fingersOn(page);
    await page.evaluate(() => addEventListener('animationstart', () => (window.rippled = true)));
    await fingers.down(await game.centreOf(1, 1));
    await game.expectPicture('######', '#F####', '######');
    if (device === 'Android') {
      await game.cell(1, 1).evaluate((cell) => {
        const init = { bubbles: true, cancelable: true, pointerType: 'touch' };
        cell.dispatchEvent(new PointerEvent('contextmenu', init));
      });
    }
    await fingers.up();
    await game.cell(5, 0).tap();
    await game.expectPicture('#####2', '#F####', '######');
    await page.waitForFunction(() => window.rippled);
  });
}

test('a slide and a second finger make no move', async ({ game, page }) => {
  // Time stands still, so that a slow machine cannot turn these into long presses.
  await page.clock.install();
  await game.open(BOARD);
  await page.clock.pauseAt(Date.now() + 60_000);
  const fingers = await fingersOn(page);
  const [from, to] = [await game.centreOf(0, 0), await game.centreOf(3, 0)];
  await fingers.down(from);
  await fingers.move(to);
  await page.clock.runFor(1000);
  await fingers.up();
  await fingers.down(from, to);
  await page.clock.runFor(1000);
  await fingers.up();
  await game.expectPicture(...COVERED);
});

test('a large board pans to its far corner, and zooms around a pinch', async ({ game, page }) => {
  await page.clock.install();
  await game.open('columns=40&rows=40&mines=200');
  await page.clock.pauseAt(Date.now() + 60_000);
  const fingers = await fingersOn(page);
  // A drag against the edge must not leave the page.
  await fingers.down({ x: 30, y: 400 });
  for (const x of [100, 200, 300]) await fingers.move({ x, y: 400 });
  await fingers.up();
  await expect(async () => {
    await fingers.down({ x: 320, y: 500 });
    for (const step of [1, 2, 3, 4]) await fingers.move({ x: 320 - 70 * step, y: 500 - 50 * step });
    await fingers.up();
    await expect(game.cell(39, 39)).toBeInViewport({ ratio: 0.99, timeout: 200 });
  }).toPass();

  const before = await game.cell(31, 28).boundingBox();
  const { x, y } = await game.centreOf(31, 28);
  const spread = (by) => [
    { x: x - by, y },
    { x: x + by, y },
  ];
  await fingers.down(...spread(30));
  for (const by of [45, 60]) await fingers.move(...spread(by));
  await fingers.up();
  await expect(game.grid).toHaveCSS('transform', 'none');
  await expect(game.cell(31, 28)).toHaveCSS('width', `${before.width * 2}px`);
  expect(Math.abs((await game.centreOf(31, 28)).x - x)).toBeLessThan(3);
  await expect(page.locator('[data-state=covered]')).toHaveCount(1600);
  expect(await scrollsSideways(page)).toBe(false);

  // The pinch is remembered for this size of board, and for no other.
  await page.reload();
  await expect(game.cell(0, 0)).toHaveCSS('width', `${before.width * 2}px`);
  await game.more('Beginner');
  await expect(game.cell(8, 8)).toBeInViewport({ ratio: 1 });
});

test('Beginner fits upright and on its side, and turning keeps the game', async ({
  game,
  page,
}) => {
  await game.open('preset=beginner&seed=1');
  await game.cell(4, 4).tap();
  const picture = await game.picture();
  for (const [width, height] of [
    [360, 740],
    [740, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(game.grid).toBeInViewport({ ratio: 1 });
    expect((await game.cell(0, 0).boundingBox()).width).toBeGreaterThanOrEqual(36);
    for (const name of ['New game', 'Flag mode'])
      await expect(game.button(name)).toBeInViewport({ ratio: 1 });
    expect(await scrollsSideways(page)).toBe(false);
    await game.expectPicture(...picture);
    await game.expectStatus('playing');
  }
  await game.expectAccessible();
});

test('a large board comes back from a reload where it was left', async ({ game, page }) => {
  await game.open('preset=expert');
  await game.cell(29, 15).tap();
  await game.expectStatus('playing');
  await page.reload();
  await game.expectStatus('paused');
  await expect(game.cell(29, 15)).toBeInViewport();
});

test('a pinch stays between the fingers while a hit mine is on show', async ({ game, page }) => {
  const rows = Array.from({ length: 16 }, (_, row) => (row ? '.' : '*').padEnd(30, '.'));
  await game.open(`layout=${rows.join('-')}`);
  await game.cell(0, 0).tap();
  await expect(page.getByRole('status')).toContainText(/first click|guess/i);
  const fingers = await fingersOn(page);
  const { width } = await game.cell(14, 9).boundingBox();
  const { x, y } = await game.centreOf(14, 9);
  const spread = (by) => [-by, by].map((dx) => ({ x: x + dx, y }));
  await fingers.down(...spread(30));
  for (const by of [45, 60]) await fingers.move(...spread(by));
  await fingers.up();
  await expect
    .poll(async () => (await game.cell(14, 9).boundingBox()).width)
    .toBeGreaterThan(width);
  // A resize is reported in the frame after it.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  await expect(game.cell(0, 0)).not.toBeInViewport();
  expect(Math.abs((await game.centreOf(14, 9)).y - y)).toBeLessThan(3);
});

test('a large board keeps its place through the zoom slider and a turn of the phone', async ({
  game,
  page,
}) => {
  await game.open('columns=100&rows=40&mines=500&seed=3');
  const cell = game.cell(80, 20);
  await cell.evaluate((cell) => cell.scrollIntoView({ block: 'center', inline: 'center' }));
  await cell.tap();
  await game.openMenuWith('Zoom');
  await page.getByRole('slider', { name: 'Zoom' }).fill('2');
  await page.keyboard.press('Escape');
  await expect(cell).toBeInViewport();
  const { width, height } = page.viewportSize();
  await page.setViewportSize({ width: height, height: width });
  await expect(page.locator('#frame')).not.toHaveAttribute('data-upright');
  await expect(cell).toBeInViewport();
});

test('the result of a ranked Beginner game is in full view', async ({ game, page }) => {
  const player = new RankedPlayer(game);
  await game.open('preset=beginner&ranked=1');
  await player.finish(await player.begin());
  await expect(page.getByRole('textbox', { name: 'Your name' })).toBeVisible();
  await expect(page.locator('.banner')).toBeInViewport({ ratio: 1 });
});

test('at 200 % text size, a game can be played and the page does not scroll sideways', async ({
  game,
  page,
}) => {
  await game.open('layout=.*');
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await game.cell(0, 0).tap();
  await game.button('Retry same mines').tap();
  await game.button('New game').tap();
  await game.more('Help');
  await expect(page.getByRole('dialog')).toContainText('Long press');
  expect(await scrollsSideways(page)).toBe(false);
});
