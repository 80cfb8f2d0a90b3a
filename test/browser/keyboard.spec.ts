import { expect, test } from './support/fixtures.ts';

const BOARD = 'layout=*...*.-....*.-....*.';

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

async function tabTo(page, target) {
  for (let tabs = 0; tabs < 30; tabs++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error('Tab never got there.');
}

test('a game is won by keyboard alone, with one announcement a move', async ({ game, page }) => {
  const hears = async (keys, words) => {
    await press(page, keys);
    await expect(page.locator('[role=status] #announcement')).toHaveText(words);
  };
  await game.open(BOARD);
  await tabTo(page, game.cell(0, 0));
  await hears('f', 'Flag, 3 mines left');
  await hears('Enter', 'Marked, so not opened');
  await hears('ArrowRight ArrowDown Enter', '1');
  await hears('n', /^Row 2, column 2: 1\. Around it: above left flag, above covered, /);
  await hears('Space', 'Opened 10 cells');
  await hears('s', /^3 mines left, 3 cells left, \d+ seconds?$/);
  await press(page, 'j');
  await expect(game.cell(3, 1)).toBeFocused();

  await hears('p', 'Paused');
  await hears('n', 'Paused');
  await hears('p', 'Resumed');
  await press(page, 'End Enter Control+End Enter PageUp Enter');
  await expect(game.status).toContainText('You won');
  await expect(game.cell(5, 0)).toBeFocused();
  await expect(game.grid.locator('[tabindex="0"]')).toHaveCount(1);

  await tabTo(page, game.button('Retry same mines'));
  await press(page, 'Enter');
  await expect(game.cell(5, 0)).toBeFocused();
});

test('the focus scrolls into view, and stays on a board of another size', async ({
  game,
  page,
}) => {
  await game.open('columns=100&rows=100&mines=10');
  await game.cell(0, 0).focus();
  await press(page, 'Control+End');
  await expect(game.cell(99, 99)).toBeInViewport({ ratio: 0.99 });
  await expect(game.cell(99, 99)).toHaveCSS('outline-style', 'solid');
  await game.open('preset=beginner');
  await expect(game.cell(0, 0)).toBeFocused();
});

test('? opens the help, which keeps the keys to itself and hands the focus back', async ({
  game,
  page,
}) => {
  await game.open(BOARD);
  await game.click(1, 1);
  await press(page, '?');
  await expect(page.getByRole('dialog', { name: 'Help' })).toContainText('Right click');
  await game.expectAccessible();
  await press(page, 'F2 Escape');
  await expect(game.cell(1, 1)).toBeFocused();
  await game.expectStatus('playing');
});

test('a bare click counts even straight after a real one on the same cell', async ({
  game,
  page,
}) => {
  await game.open(BOARD);
  await game.click(0, 0, 'right');
  await page.evaluate(() => {
    addEventListener('click', ({ target }) => setTimeout(() => target.click()), { once: true });
  });
  await game.click(1, 1);
  await game.expectPicture('F102##', '1103##', '0002##');
});

test('in forced colours, covered and open cells differ and a flag shows', async ({
  game,
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await game.open(BOARD);
  await game.click(2, 2);
  await game.click(0, 0, 'right');
  await page.mouse.move(0, 0);
  await game.button('New game').focus();
  const pictures = [];
  for (const column of [0, 2, 5]) pictures.push(await game.cell(column, 0).screenshot());
  expect(new Set(pictures.map((picture) => picture.toString('base64'))).size).toBe(3);
});

test('the zoom slider sizes the cells, and is remembered', async ({ game, page }) => {
  const width = async () => (await game.cell(0, 0).boundingBox()).width;
  await game.open();
  const before = await width();
  await game.button('More').click();
  await game.expectAccessible();
  await page.getByRole('slider', { name: 'Zoom' }).fill('2');
  await expect.poll(width).toBe(before * 2);
  await page.reload();
  await expect.poll(width).toBe(before * 2);
});
