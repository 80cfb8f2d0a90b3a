import { expect, test } from './support/fixtures.ts';

test('a dragged marble rewrites the code, and a game is played beside it', async ({
  game,
  page,
}) => {
  await page.goto('./#playground');
  const code = page.getByRole('textbox', { name: 'Code' });
  await expect(page.locator('[data-operator=debounceTime] [data-marble]')).toHaveText(['3', '4']);
  const last = page.locator('[data-marble][role=button]').last();
  await last.hover();
  const { y } = await last.boundingBox();
  const { x } = await page.locator('.ruler span').getByText('6', { exact: true }).boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + 5, y + 5, { steps: 6 });
  await page.mouse.up();
  await expect(code).toContainText("hot('-a-aa-a----------')");
  await expect(page.locator('[data-operator=debounceTime] [data-marble]')).toHaveText(['4']);

  await game.button('Turn into a test').click();
  await expect(page.getByRole('textbox', { name: 'Marble test' })).toHaveValue(
    /'-{9}a', \{ a: 8 \}/,
  );
  await expect(page.getByText('It passes here.')).toBeVisible();

  await page.getByRole('link', { name: /pause before a flag/ }).click();
  const pauses = page.locator('[data-operator=filter] [data-marble]');
  await expect(pauses).toHaveCount(2);
  await page
    .getByRole('grid', { name: 'Small board' })
    .getByRole('gridcell')
    .nth(32)
    .click({ button: 'right' });
  await expect(pauses).toHaveCount(3);
  await game.expectAccessible();
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize({ width: 390, height: 1700 });
});
