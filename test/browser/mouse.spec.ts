import { expect, test } from './support/fixtures.ts';

const BOARD = 'layout=*...*.-....*.-....*.';
const BEFORE_CHORD = ['F#####', '#1####', '######'];
const AFTER_CHORD = ['F102##', '1103##', '0002##'];

/** Capitals go down and small letters come up: left, right, middle and Shift. */
async function act(page, buttons) {
  for (const letter of buttons) {
    const way = letter === letter.toUpperCase() ? 'down' : 'up';
    const button = { l: 'left', r: 'right', m: 'middle' }[letter.toLowerCase()];
    await (button ? page.mouse[way]({ button }) : page.keyboard[way]('Shift'));
  }
}

test('every way to chord', async ({ game, page }) => {
  for (const buttons of ['LRlr', 'LRrl', 'RLlr', 'RLrl', 'Mm', 'SLls', 'Ll']) {
    await test.step(buttons, async () => {
      await game.open(BOARD);
      await game.click(1, 1);
      await game.click(0, 0, 'right');
      await game.expectPicture(...BEFORE_CHORD);
      await game.pointAt(1, 1);
      await act(page, buttons);
      await game.expectPicture(...AFTER_CHORD);
    });
  }
});

test('the 1.5 click flags on the press, and its last release does nothing', async ({
  game,
  page,
}) => {
  await game.open(BOARD);
  await game.click(1, 1);
  await game.pointAt(0, 0);
  await act(page, 'R');
  await game.expectPicture(...BEFORE_CHORD);
  await game.pointAt(1, 1);
  await act(page, 'Lr');
  await game.pointAt(4, 0);
  await act(page, 'l');
  await game.expectPicture(...AFTER_CHORD);
});

test('held cells look pressed, and a reveal lands where the button comes up', async ({
  game,
  page,
}) => {
  const pressed = page.locator('[data-pressed]');
  await game.open(BOARD);
  await game.pointAt(0, 0);
  await act(page, 'L');
  await expect(game.cell(0, 0)).toHaveAttribute('data-pressed');
  await game.pointAt(1, 1);
  await expect(game.cell(1, 1)).toHaveAttribute('data-pressed');
  await expect(pressed).toHaveCount(1);
  await act(page, 'l');
  await game.expectPicture('######', '#1####', '######');

  await act(page, 'LR');
  await expect(pressed).toHaveCount(9);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await expect(pressed).toHaveCount(0);
});

test('a press that begins or ends off the board does nothing', async ({ game, page }) => {
  await game.open(BOARD);
  for (const [down, up] of ['Ll', 'Mm']) {
    await page.mouse.move(20, 400);
    await act(page, down);
    await game.pointAt(0, 0);
    await act(page, up + down);
    await page.mouse.move(20, 400);
    await act(page, up);
  }
  await expect(page.locator('[data-pressed]')).toHaveCount(0);
  await game.expectPicture('######', '######', '######');
});

test('a release that went unheard does not turn the next click into a chord', async ({ game }) => {
  await game.open(BOARD);
  await game.cell(0, 0).dispatchEvent('mousedown', { button: 2, buttons: 2 });
  await game.click(1, 1);
  await game.expectPicture(...BEFORE_CHORD);
});

test("the browser's menu is kept off the board and its edge, and nowhere else", async ({
  game,
  page,
}) => {
  await game.open(BOARD);
  await page.evaluate(() => {
    window.blocked = [];
    addEventListener('contextmenu', (event) => window.blocked.push(event.defaultPrevented));
  });
  const { x, y } = await game.grid.boundingBox();
  for (const point of [
    [x + 20, y + 20],
    [x - 2, y + 20],
    [20, 400],
  ]) {
    await page.mouse.click(...point, { button: 'right' });
  }
  expect(await page.evaluate(() => window.blocked)).toEqual([true, true, false]);
});
