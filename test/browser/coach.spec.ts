import { expect, test } from './support/fixtures.ts';

test('a hint takes the view and the keyboard to a far cell', async ({ game, page }) => {
  await game.open(`layout=${'.'.repeat(96)}*.*.`);
  await game.click(0, 0);
  await game.cell(0, 0).press('h');
  await expect(game.status).toContainText('No cell is provably safe.');
  await expect(page.locator('[data-answer=guess]')).toBeInViewport();
  await expect(page.locator('[data-answer=guess]')).toBeFocused();
});
