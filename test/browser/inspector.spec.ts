import { expect, PHONE, test } from './support/fixtures.ts';
import { startCountedGame, STARTED } from './support/storage.ts';

const LAYOUT = 'layout=...*.-.....';

async function inspect(game) {
  // A phone has the button only behind the door.
  if (!(await game.button('Streams').isVisible())) await game.button('Learn RxJS').click();
  await game.button('Streams').click();
  const region = game.page.getByRole('region', { name: 'Streams' });
  await expect(region.locator('[data-marble]').first()).toBeAttached();
  await region.getByText('Choose lanes').click();
  await game.button('Show all').click();
  await region.getByText('Choose lanes').click();
  const marbles = (lane) => region.locator(`[data-lane="${lane}"] [data-marble]`);
  const press = async (name, times = 1) => {
    for (let time = 0; time < times; time++) await game.button(name).click();
  };
  return { region, marbles, press };
}

test('stepping plays no sound and stores nothing, where a move does both', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.calls = { put: 0, start: 0 };
    for (const [type, method] of [
      [IDBObjectStore, 'put'],
      [AudioScheduledSourceNode, 'start'],
    ]) {
      const original = type.prototype[method];
      type.prototype[method] = function (...parameters) {
        window.calls[method]++;
        return original.apply(this, parameters);
      };
    }
  });
  const calls = () => page.evaluate(() => window.calls);
  await game.open(LAYOUT);
  await game.button('Sound').click();
  const { region } = await inspect(game);
  await expect(async () => {
    const before = await calls();
    await game.click(3, 0, 'right');
    await expect(region).toContainText('changed the mark');
    const after = await calls();
    expect(Math.min(after.put - before.put, after.start - before.start)).toBeGreaterThan(0);
  }).toPass();

  // The last move may still be on its way out, but no step adds to that.
  await expect(async () => {
    const before = await calls();
    await game.button('Step back').press('Home');
    await expect(region).toContainText('Step 1 of');
    while (!(await region.getByText('Live.').isVisible())) await page.keyboard.press('PageDown');
    expect(await calls()).toEqual(before);
  }).toPass();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('it lies under the board, shows touches and fits at twice the text size', async ({
    game,
    page,
  }) => {
    await startCountedGame(game);
    const { region, marbles, press } = await inspect(game);
    expect((await region.boundingBox()).y).toBeGreaterThan((await game.grid.boundingBox()).y);
    await press('Pick on board');
    await game.cell(1, 0).tap();
    await expect(game.cell(1, 0)).toHaveAttribute('data-chosen');
    await game.expectPicture(...STARTED);

    await game.cell(0, 0).tap();
    await expect(marbles('touch')).toHaveText(['d', 'u', 'd', 'u']);
    await press('Export as test');
    await expect(region.getByRole('textbox', { name: 'Marble test' })).toHaveValue(
      /lost after 2 moves/,
    );
    await expect(game.grid).toBeInViewport({ ratio: 1 });
    await game.expectAccessible();

    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    const overflow = await region
      .locator('.body')
      .evaluate((body) => body.scrollWidth - body.clientWidth);
    expect(overflow).toBe(0);
  });

  test('the stepped cell and the caption stay in view, and the map can be read', async ({
    game,
    page,
  }) => {
    await game.open('preset=expert&seed=2');
    await game.cell(28, 8).tap();
    const { region, press } = await inspect(game);
    await game.cell(0, 0).scrollIntoViewIfNeeded();
    await region.getByText('Text view').scrollIntoViewIfNeeded();
    await press('Previous move');
    await expect(game.cell(28, 8)).toHaveAttribute('data-stepped');
    await expect(game.cell(28, 8)).toBeInViewport({ ratio: 0.9 });
    await expect(region.locator('.caption')).toBeInViewport({ ratio: 1 });

    await press('Back to live');
    await page.getByRole('tab', { name: 'Map' }).click();
    await page.locator('[data-state=covered]').last().tap();
    await expect(region.locator('[data-node][data-lit]')).toHaveCount(3);
    await expect(region.locator('.legend')).toContainText(/^View.*Controller.*Model → View/);
    await expectReadableMap(game, 13);
    await page.getByRole('button', { name: 'MVC' }).click();
    await page.locator('[data-node=controller]').click();
    await page.locator('[data-node="controller/input"]').click();
    await game.expectAccessible();
  });
});

/** Opens each level in turn. None may have small text, scroll sideways or cut a name short. */
async function expectReadableMap({ page }, smallest) {
  for (const opens of [null, '[data-node=model]', '[data-node="model/game.ts"]', '.bar > button']) {
    if (opens) await page.locator(`.flow-map ${opens}`).click();
    const found = await page.locator('.flow-map .canvas').evaluate((canvas) => {
      const parts = [...canvas.querySelectorAll('.box, .box *')];
      return {
        size: Math.min(...parts.map((part) => parseFloat(getComputedStyle(part).fontSize))),
        cut: [canvas, ...parts].filter((part) => part.scrollWidth > part.clientWidth + 1),
      };
    });
    expect(found.size, opens ?? 'top').toBeGreaterThanOrEqual(smallest);
    expect(found.cut, opens ?? 'top').toHaveLength(0);
  }
}

test('enlarged for a projector, the map is large, beside a board that plays', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await game.open('preset=beginner&seed=2');
  await game.button('Streams').click();
  await page.getByRole('tab', { name: 'Map' }).click();
  await page.getByRole('switch', { name: 'Enlarge' }).check();
  await game.click(4, 4);
  await expect(page.getByText('View → Controller → Model → View')).toBeInViewport();
  await expect(game.grid).toBeInViewport({ ratio: 1 });
  await expectReadableMap(game, 17);
});

// Chromium shares one list of what to restyle among all `:has()` rules. If a rule puts the cells on
// it, each redrawing of the panel restyles the whole board.
test('a move with Streams open restyles no other cell', async ({ browser, game, page }) => {
  await game.open(`layout=...*....${'-.......*'.repeat(4)}`);
  await game.more('Chances');
  await game.click(4, 0);
  await expect(game.cell(3, 0)).toHaveAttribute('data-chance');
  await game.button('Streams').click();
  const region = page.getByRole('region', { name: 'Streams' });
  await expect(region).toContainText('Move 1');

  const categories = ['disabled-by-default-devtools.timeline.invalidationTracking'];
  await browser.startTracing(page, { categories });
  await game.click(3, 0, 'right');
  await expect(region).toContainText('Move 2');
  await page.screenshot();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const restyled = traceEvents
    .filter(({ name }) => name === 'StyleRecalcInvalidationTracking')
    .filter(({ args }) => args.data.nodeName.includes("class='cell"))
    .map(({ args }) => args.data.nodeId);
  expect(restyled.length).toBeGreaterThan(0);
  expect(new Set(restyled).size).toBeLessThan(5);
});
