import { expect, PHONE, test } from './support/fixtures.ts';

const PASSES = 'The test passes';
const dialogOf = (page) => page.getByRole('dialog', { name: 'Lessons' });
const marblesOf = (page, lane) => dialogOf(page).locator(`[data-lane="${lane}"] [data-marble]`);

test('marbles are moved, added and removed by pointer and by key', async ({ page }) => {
  await page.goto('./#lesson=win');
  const dialog = dialogOf(page);
  const text = dialog.getByRole('textbox', { name: 'move$ input' });
  const frame = (number) => dialog.locator('.ruler span').nth(number).boundingBox();
  const marbles = marblesOf(page, 'move$');

  await marbles.last().hover();
  const { y } = await marbles.last().boundingBox();
  await page.mouse.down();
  await page.mouse.move((await frame(7)).x + 10, y + 5, { steps: 4 });
  await page.mouse.up();
  await expect(text).toHaveValue('---a--Bc----');
  await expect(dialog).toContainText(
    'First difference: in frame 7, c.clicked$ should emit nothing',
  );
  await expect(marblesOf(page, 'c.clicked$').last()).toHaveClass(/wrong/);

  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await expect(text).toHaveValue('---a-c-B----');
  await page.keyboard.press('Delete');
  await expect(text).toHaveValue('---a---B----');
  await expect(marbles.first()).toBeFocused();

  await dialog.getByLabel('Marble to add').selectOption('c');
  await page.mouse.click((await frame(9)).x + 10, y + 5);
  await expect(text).toHaveValue('---a---B-c--');
  await expect(dialog).toContainText(PASSES);
});

test('a drag moves one marble to the pointer, and a reload keeps it', async ({ game, page }) => {
  await page.goto('./#lesson=flood');
  const text = dialogOf(page).getByRole('textbox', { name: 'move$ input' });
  await text.fill('-a-A-B------');
  const marbles = marblesOf(page, 'move$');
  await marbles.first().hover();
  const { y } = await marbles.first().boundingBox();
  const { x, width } = await page
    .locator('.ruler span')
    .getByText('8', { exact: true })
    .boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 5, { steps: 14 });
  await page.mouse.up();
  await expect(text).toHaveValue('---A-B--a---');
  const landed = await marbles.last().boundingBox();
  expect(landed.x + landed.width / 2).toBeCloseTo(x + width / 2, -1);

  await expect(page).toHaveURL(/---A-B--a---$/);
  await page.reload();
  await expect(text).toHaveValue('---A-B--a---');
  await game.button('Close').click();
  await expect(page).not.toHaveURL(/#/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('buttons edit a lesson, and it fits at twice the text size', async ({ game, page }) => {
    await page.goto('./#lesson=cell');
    const dialog = dialogOf(page);
    await marblesOf(page, 'move$').first().tap();
    await game.button('Earlier').tap();
    await game.button('Add').tap();
    await expect(dialog.getByRole('textbox', { name: 'move$ input' })).toHaveValue(
      '-A--a-A--A--aa-',
    );
    await game.button('Remove').tap();
    await expect(marblesOf(page, 'move$')).toHaveCount(5);

    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    expect(
      await dialog.locator('.body').evaluate((body) => body.scrollWidth - body.clientWidth),
    ).toBe(0);
  });
});
