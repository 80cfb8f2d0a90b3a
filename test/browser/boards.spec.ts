import { expect, test } from './support/fixtures.ts';

async function expectBoard(game, columns, rows, mines) {
  await expect(game.grid).toHaveAttribute('aria-colcount', String(columns));
  await expect(game.grid).toHaveAttribute('aria-rowcount', String(rows));
  await expect(game.minesLeft).toHaveText(String(mines));
}

test('the presets, and size with density', async ({ game, page }) => {
  await game.open();
  await expectBoard(game, 9, 9, 10);
  await game.expectAccessible();
  await game.more('Intermediate');
  await expectBoard(game, 16, 16, 40);

  await game.more('Other boards');
  await page.getByRole('button', { name: 'Fifty-fifty' }).click();
  await expectBoard(game, 2, 1, 1);

  await game.more('Other boards');
  await page.getByRole('combobox', { name: 'Size' }).selectOption('50 × 25');
  await page.getByRole('combobox', { name: 'Density' }).selectOption('25 %');
  await game.button('Start').first().click();
  await expectBoard(game, 50, 25, 312);
});

test('a custom board suggests its mines, and a bad one leaves the game alone', async ({
  game,
  page,
}) => {
  const box = (name) => page.getByRole('textbox', { name });
  await game.open('layout=.*.');
  await game.click(0, 0);
  await game.more('Other boards');
  await box('Columns').fill('11');
  await box('Rows').fill('7');
  await expect(box('Mines')).toHaveValue('15');
  await box('Mines').fill('20');
  await box('Rows').fill('101');
  await box('Rows').press('Enter');
  await expect(page.getByRole('alert')).toContainText('from 1 to 100, not 101');
  await game.expectStatus('paused');
  await expect(game.cells).toHaveCount(3);
  await game.expectAccessible();

  await box('Rows').fill('8');
  await box('Rows').press('Enter');
  await expectBoard(game, 11, 8, 20);
  await expect(page.getByRole('alert')).toBeEmpty();
});

test('a bad link names its cause, as text, and leaves a game to play', async ({ game }) => {
  await game.open('columns=<b>abc&rows=9&mines=10');
  await expect(game.alert).toContainText(
    'Columns must be a whole number from 1 to 100, not "<b>abc"',
  );
  await game.expectAccessible();
  await game.click(4, 4);
  const picture = await game.picture();
  expect(picture[4][4]).toBe('0');

  await game.open('layout=...-..');
  await expect(game.alert).toContainText('row 2 has 2');
  await game.expectPicture(...picture);
  await game.button('Dismiss').click();
  await expect(game.alert).toBeEmpty();
});
