import { expect, test } from './support/fixtures.ts';

const BOARD = 'layout=*...*.-....*.-....*.';

test('a win: green mines, the time, and no further move', async ({ game }) => {
  await game.open('layout=*...-....-..*.');
  await game.expectStatus('ready');
  const before = await game.grid.boundingBox();
  await game.click(3, 0);
  await game.expectStatus('playing');
  for (const [column, row] of [
    [0, 2],
    [3, 2],
  ])
    await game.click(column, row);

  await game.expectPicture('G100', '1211', '01G1');
  await game.expectStatus('won');
  const tint = () =>
    game.page
      .locator('#frame')
      .evaluate((frame) => getComputedStyle(frame, '::after').backgroundColor);
  await expect.poll(tint).not.toBe('rgba(0, 0, 0, 0)');
  await expect(game.status).toContainText(/You won in \d+\.\d{3} s/);
  await game.click(0, 0);
  await game.click(0, 0, 'right');
  await game.expectPicture('G100', '1211', '01G1');
  expect(await game.grid.boundingBox()).toEqual(before);
});

test('a loss: green, red and yellow cells, each with a shape of its own', async ({ game }) => {
  await game.open(BOARD);
  for (const column of [0, 1, 2, 2]) await game.click(column, 0, 'right');
  await game.expectPicture('FF?###', '######', '######');
  await expect(game.minesLeft).toHaveText('2');
  await game.click(4, 1);

  await game.expectPicture('GWW#R#', '####X#', '####R#');
  await game.expectStatus('lost');
  const shapes = await game.cells.evaluateAll((cells) =>
    cells.map(
      (cell) => getComputedStyle(cell, '::before').maskImage + getComputedStyle(cell).borderRadius,
    ),
  );
  expect(new Set(shapes).size).toBe(6);
  await game.expectAccessible();
});

test('a pause hides the clues, from the eye and from a screen reader', async ({ game, page }) => {
  await page.clock.install();
  await game.open(BOARD);
  await game.click(1, 1);
  await page.clock.fastForward(1_000_000);
  await expect(game.time).toHaveText(/^10\d\d$/);

  await game.button('Pause').click();
  await game.expectStatus('paused');
  const time = await game.time.textContent();
  await page.clock.fastForward(60_000);
  await expect(game.time).toHaveText(time);
  await expect(game.grid).toHaveText('');
  expect(await game.grid.ariaSnapshot()).not.toMatch(/\d|empty/);

  await game.button('Resume').click();
  await game.expectPicture('######', '#1####', '######');
});

test('hiding the tab pauses, and a click on the board resumes without a move', async ({
  game,
  page,
}) => {
  await game.open(BOARD);
  await game.click(1, 1);
  await page.evaluate(() => {
    Object.defineProperty(document, 'visibilityState', { value: 'hidden', configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  });
  await game.expectStatus('paused');
  await game.expectAccessible();
  await game.click(0, 0);
  await game.expectStatus('playing');
  await game.expectPicture('######', '#1####', '######');
});

test('a board fits the window when it can, and scrolls under the scoreboard when not', async ({
  game,
}) => {
  await game.open('columns=50&rows=25&mines=125');
  await expect(game.grid).toBeInViewport({ ratio: 1 });
  await game.open('columns=100&rows=100&mines=2000');
  await game.cell(99, 99).click({ button: 'right' });
  await expect(game.minesLeft).toHaveText('1999');
  await expect(game.minesLeft).toBeInViewport();
  await expect(game.cell(0, 0)).not.toBeInViewport();
});

test('the largest board renders only the rows near the view, and its flags make no layers', async ({
  game,
  page,
}) => {
  await game.open('columns=100&rows=100&mines=2000');
  const renderedRows = () =>
    page.$$eval('[aria-colindex="1"]', (cells) =>
      cells.flatMap((cell, row) =>
        cell.checkVisibility({ contentVisibilityAuto: true }) ? [row] : [],
      ),
    );
  await game.cell(99, 99).click({ button: 'right' });
  await expect.poll(async () => (await renderedRows()).filter((row) => row < 50)).toEqual([]);
  expect(await renderedRows()).toEqual(expect.arrayContaining([75, 99]));
  const flag = await game.cell(99, 99).evaluate((cell) => {
    const { maskImage, backgroundImage } = getComputedStyle(cell, '::before');
    return { maskImage, backgroundImage };
  });
  expect(flag).toEqual({ maskImage: 'none', backgroundImage: expect.stringMatching(/gradient/) });
  // A change to it would restyle every cell.
  await expect(page.locator('#viewport')).toHaveAttribute('data-pans', 'left');
  await expect(page.locator('#viewport')).toHaveCSS('touch-action', 'pan-x pan-y');
});

test('every number has AA contrast, in light and in dark', async ({ game, page }) => {
  await game.open('layout=.*');
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const ratios = await game.cell(0, 0).evaluate((cell) => {
      const luminance = (colour) => {
        const [r, g, b] = colour.match(/\d+/g).map((v) => ((v / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
      };
      return [1, 2, 3, 4, 5, 6, 7, 8].map((face) => {
        Object.assign(cell.dataset, { state: 'open', face });
        const { color, backgroundColor } = getComputedStyle(cell);
        const ratio = luminance(color) / luminance(backgroundColor);
        return Math.max(ratio, 1 / ratio);
      });
    });
    expect(Math.min(...ratios)).toBeGreaterThan(4.5);
  }
});
