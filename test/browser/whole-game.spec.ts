import { readFileSync } from 'node:fs';
import { expect, PHONE, test } from './support/fixtures.ts';

const SOLUTION = readFileSync('src/view/course/answers/whole-game.ts', 'utf8');
const PATIENCE = { timeout: 20_000 };

test.use(PHONE);

test('the student’s game takes a finger and keys, and a loop in it stops only itself', async ({
  game,
  page,
}) => {
  await page.goto('./#exercise=whole-game');
  // No test has as many cells as the live board.
  const looping = SOLUTION.replace('const next =', 'while (move.cell === 40);\nconst next =');
  await page.getByRole('textbox', { name: 'Code' }).fill(looping);
  await expect(page.locator('[data-result]')).toHaveAttribute('data-result', 'pass', PATIENCE);
  const live = page.getByRole('region', { name: 'Your code, running' });
  const cells = live.locator('button[data-state]');

  await live.getByRole('switch', { name: 'Tap to right-click' }).tap();
  await cells.first().tap();
  await expect(cells.first()).toHaveAttribute('data-state', 'flag');
  await live.getByRole('switch', { name: 'Tap to right-click' }).tap();
  await cells.first().press('f');
  await page.keyboard.press('Enter');
  await expect(cells.first()).toHaveAttribute('data-state', 'open');
  await expect(live.locator('[data-marble]').first()).toBeAttached();
  await game.expectAccessible();

  await game.button('Run again').tap();
  await expect(cells.first()).toHaveAttribute('data-state', 'covered', PATIENCE);
  await cells.nth(40).tap();
  await expect(live).toContainText('endless loop', PATIENCE);
});
