import { expect, test } from './support/fixtures.ts';

const BOARD = 'layout=*...*.-....*.-....*.';
const BEFORE_CHORD = ['F#####', '#1####', '######'];
const AFTER_CHORD = ['F102##', '1103##', '0002##'];

/** Capitals go down and small letters come up: left and right. */
async function act(page, buttons) {
  for (const letter of buttons) {
    const way = letter === letter.toUpperCase() ? 'down' : 'up';
    await page.mouse[way]({ button: letter.toLowerCase() === 'l' ? 'left' : 'right' });
  }
}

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
