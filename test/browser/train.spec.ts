import { dailyBoard } from '../../src/model/solver/daily-board.ts';
import { safeCellsOf } from '../model/solver/plain-logic.ts';
import { expect, PHONE, test } from './support/fixtures.ts';

async function answersOn(game) {
  const mines = Number(await game.minesLeft.textContent());
  return safeCellsOf({ view: await game.picture(), mines });
}

test('two tabs share one first attempt at the daily board', async ({ game, page, context }) => {
  await context.clock.install({ time: new Date(2026, 11, 25, 12) });
  const { layout } = dailyBoard('2026-12-25');
  await game.open('daily&beat=45120');
  await page.locator('[data-start]').click();
  const other = await context.newPage();
  await other.goto('./#daily');
  await other.getByRole('button', { name: 'Resume' }).click();
  await other.locator('[role=gridcell]').nth(layout.join('').indexOf('*')).click();
  await expect(other.getByRole('button', { name: 'Share' })).toBeVisible();
  await expect(game.practice).toBeVisible();
  await game.more('Calendar');
  await expect(page.getByRole('link', { name: '25 December 2026, lost' })).toBeVisible();
  await game.expectAccessible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the tutorial and a puzzle are played by touch', async ({ game, page }) => {
    await game.open();
    await page.getByRole('link', { name: /Learn in a minute/ }).tap();
    await page.locator('[data-answer=safe]').tap();
    await expect(game.status).toContainText('Touch and hold');
    await game.button('Flag mode').tap();
    await page.locator('[data-answer]').tap();
    await page.locator('[data-hint=clue]').tap();
    await game.button('Flag mode').tap();
    await expect(game.button('Start playing')).toBeVisible();

    await game.open('puzzle=1-2-1');
    await expect(page.getByRole('region', { name: 'Training' })).toContainText('1-2-1');
    const [symbols, answers] = [(await game.picture()).join(''), await answersOn(game)];
    await game.cells
      .nth([...symbols].findIndex((symbol, cell) => symbol === '#' && !answers.includes(cell)))
      .tap();
    await expect(page.locator('[data-answer]')).toBeInViewport();
    await game.expectAccessible();
  });
});
