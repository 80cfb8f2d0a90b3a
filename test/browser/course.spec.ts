import { expect, PHONE, test } from './support/fixtures.ts';

const winIf = (quantifier) => `import { combineLatest, distinctUntilChanged, map } from 'rxjs';
export const winOf = (cells) =>
  combineLatest(cells.filter((cell) => cell.content !== 'mine').map((cell) => cell.clicked$)).pipe(
    map((values) => values.${quantifier}(Boolean)),
    distinctUntilChanged(),
  );`;

const editorOf = (page) => page.getByRole('textbox', { name: 'Code' });
const expectResult = (page, result) =>
  expect(page.locator('[data-result]')).toHaveAttribute('data-result', result, { timeout: 20_000 });

test('an exercise is written, judged and played, and outlives an endless loop', async ({
  game,
  page,
}) => {
  await page.goto('./#exercise=win');
  await expectResult(page, 'fail');
  await editorOf(page).fill('while (true);');
  await expectResult(page, 'error');
  await expect(page.locator('[data-result]')).toContainText('endless loop');
  await editorOf(page).fill(winIf('every'));
  await expectResult(page, 'pass');
  await editorOf(page).fill(winIf('some'));
  await expect(page.locator('[data-result=fail]')).toContainText('First difference: in frame 2');
  await game.expectAccessible();

  // Escape neither closes the exercise nor takes the focus out of the editor.
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(game.button('Play it')).toBeFocused();
  await page.keyboard.press('Enter');
  await game.cell(4, 4).press('Enter');
  await game.expectStatus('won');
  await game.button('Back to the code').click();
  await expect(editorOf(page)).toContainText('values.some');
});

test.describe('with TypeScript', () => {
  test.use({ hasTypes: true });

  test('the editor completes a name with its import, and shows types and logs', async ({
    game,
    page,
  }) => {
    await page.goto('./#exercise=total');
    await editorOf(page).fill('export const totalOf = (count$) => count$.pipe(');
    await page.keyboard.type('tap');
    await page.getByRole('option', { name: /^tap ?from rxjs/ }).click({ timeout: 30_000 });
    await page.keyboard.insertText('((count) => console.log({ count })));');
    await expect(editorOf(page)).toContainText("import { tap } from 'rxjs';");
    await expect(page.getByRole('list', { name: 'Console' })).toContainText('frame 2 { count: 3 }');
    await expect(page.getByText(/Type error in line 3: Parameter 'count\$'/)).toBeVisible();
    await editorOf(page).getByText('tap', { exact: true }).hover();
    await expect(page.locator('.cm-tooltip-hover')).toContainText('MonoTypeOperatorFunction');
    await game.expectAccessible();
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("a finger plays on the student's own gestures", async ({ game, page }) => {
    await page.goto('./#exercise=touch');
    await page.getByText('Show the solution').click();
    await editorOf(page).fill(await page.getByRole('group', { name: 'Solution' }).textContent());
    await expectResult(page, 'pass');
    expect(await page.locator('dialog .body').evaluate((e) => e.scrollWidth - e.clientWidth)).toBe(
      0,
    );
    await game.button('Play it').click();
    await expect(game.minesLeft).toHaveText('10');
    await game.cell(4, 4).tap();
    await game.expectStatus('playing');
    await expect(page.getByRole('region', { name: 'Your code' })).toContainText("kind: 'tap'");
  });
});
