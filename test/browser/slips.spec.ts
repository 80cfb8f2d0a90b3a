// Moves that nobody meant.
import { expect, PHONE, test } from './support/fixtures.ts';

const BOARD = 'layout=*...*.-....*.-....*.';

test('keys act under the mouse, nowhere when it is off the board, and at the focus after an arrow', async ({
  game,
  page,
}) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await game.open(BOARD);
  await game.cell(0, 0).click({ modifiers: ['Control'] });
  await page.mouse.move(1, 1);
  await press('f', 'f', 'Space');
  await game.expectPicture('F#####', '######', '######');
  await game.cell(1, 1).hover();
  await press('Enter');
  await game.cell(4, 0).hover();
  await press('Space');
  await game.cell(1, 1).hover();
  await press('Space');
  await game.expectPicture('F102F#', '1103##', '0002##');
  await expect(game.cell(0, 0)).toHaveCSS('outline-style', 'none');
  await press('End', 'Space');
  await game.expectPicture('F102F2', '1103##', '0002##');
});

test('a double click opens one dialog, and the clock stands until it closes', async ({
  game,
  page,
}) => {
  await game.open(BOARD);
  await game.cell(1, 1).click();
  // A busy machine cannot promise two presses in quick succession, so their time stands still.
  await page.evaluate(() =>
    Object.defineProperty(PointerEvent.prototype, 'timeStamp', { get: () => 0 }),
  );
  for (const name of ['Help', 'Scores', 'Settings', 'Other boards']) {
    if (name === 'Other boards') await page.locator('[popovertarget=play]').click();
    const { x, y } = await game.button(name).boundingBox();
    await page.mouse.dblclick(x + 9, y + 9);
    await expect(page.locator('dialog')).toHaveCount(1);
    await game.expectStatus('paused');
    await page.keyboard.press('Escape');
    await expect(page.locator('dialog')).toHaveCount(0);
    await game.expectStatus('playing');
  }
});

test('Dismiss hands the focus to the board, and Tab out of More closes it', async ({
  game,
  page,
}) => {
  await game.open('preset=nonsense');
  await game.button('Dismiss').press('Enter');
  await expect(game.cell(0, 0)).toBeFocused();
  await game.button('More').press('Enter');
  await expect(page.locator('#menu')).toBeVisible();
  await page.keyboard.press('Shift+Tab');
  await expect(page.locator('#menu')).toBeHidden();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('neither a rest before a pan nor stopping the glide makes a move', async ({
    game,
    page,
  }) => {
    await game.open('columns=40&rows=40&mines=300');
    const cdp = await page.context().newCDPSession(page);
    const send = (type, ...touchPoints) =>
      cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
    const { x, y } = await game.centreOf(5, 8);
    await send('touchStart', { x, y });
    await expect(page.locator('[data-state=flag]')).toHaveCount(1);
    for (const step of [1, 2, 3, 4]) await send('touchMove', { x, y: y - 30 * step });
    await send('touchEnd');
    await expect(page.locator('[data-state=covered]')).toHaveCount(1600);

    // How long a real glide lasts depends on the machine, so this one ends at the touch.
    await page.evaluate(() =>
      addEventListener('pointerdown', () => document.dispatchEvent(new Event('scroll')), {
        capture: true,
        once: true,
      }),
    );
    await page.touchscreen.tap(x, y);
    await game.expectStatus('ready');
    await page.touchscreen.tap(x, y);
    await game.expectStatus('playing');
  });
});
