import { expect, test } from './support/fixtures.ts';

// Opening the first cell shows 0 1 # # twice over: one mine in the third column, and none beyond.
const PAIR = 'layout=..*.-....';
const WORKER = '**/worker-*.js';

const marked = (page, attribute) =>
  page.locator(`[${attribute}]`).evaluateAll((cells, name) => {
    return cells.map((cell) => cell.getAttribute(name));
  }, attribute);
const expectMarked = (page, attribute, values) =>
  expect.poll(() => marked(page, attribute)).toEqual(values);

/** Keeps the solver from starting until the returned function is called. */
async function holdWorker(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.context().route(WORKER, (route) => released.then(() => route.continue()));
  return release;
}

test.describe('hints', () => {
  test('come in three grades, and go with the next move', async ({ game, page }) => {
    await game.open(PAIR);
    await game.click(0, 0);
    await game.button('Hint').click();
    await expect(game.status).toContainText('There is a safe move.');
    await expectMarked(page, 'data-hint', []);

    await game.button('Hint').click();
    await expect(game.status).toContainText('Look at the mine count.');
    await expectMarked(page, 'data-hint', ['clue']);

    await game.button('Hint').click();
    await expect(game.status).toContainText('1 mine in all');
    await expect(game.cell(3, 0)).toHaveAttribute('data-hint', 'safe');
    await game.more('Chances');
    await game.button('Hint').click();
    await expectMarked(page, 'data-chance', ['50', '0', '50', '0']);
    await game.expectAccessible();

    await game.button('Go there').press('Enter');
    await expect(game.cell(3, 0)).toBeFocused();
    await game.click(3, 1, 'right');
    await expectMarked(page, 'data-hint', []);
    await game.button('Hint').click();
    await expect(game.status).toContainText('wrong flag');
  });

  test('take the view and the keyboard to a far cell', async ({ game, page }) => {
    await game.open(`layout=${'.'.repeat(96)}*.*.`);
    await game.click(0, 0);
    await game.cell(0, 0).press('h');
    await expect(game.status).toContainText('No cell is provably safe.');
    await expect(page.locator('[data-answer=guess]')).toBeInViewport();
    await expect(page.locator('[data-answer=guess]')).toBeFocused();
  });
});

test('a loss gets a verdict, its chances, and an undo', async ({ game, page }) => {
  await game.open('layout=*...');
  await game.click(1, 0);
  await game.click(0, 0);
  await expect(game.status).toContainText('avoidable guess. Its chance of a mine was 50 %');
  await page.getByText('Why?').click();
  await expect(game.status).toContainText('1 mine in all');
  await game.expectAccessible();
  await game.button('Close the proof').click();
  await game.more('Chances');
  await expectMarked(page, 'data-chance', ['50', '50', '0']);
  await game.expectAccessible();

  await game.button('Undo').press('Enter');
  await game.expectPicture('#1##');
  await expect(game.cell(0, 0)).toBeFocused();
  await expectMarked(page, 'data-hint', []);
  await game.click(3, 0);
  await game.expectStatus('won');
});

test.describe('no-guess', () => {
  test('too dense a board is refused, and an impossible one gives way to an ordinary game', async ({
    game,
  }) => {
    const noGuess = game.mode('No-guess');
    await game.open('columns=5&rows=5&mines=11');
    await game.switchMode('No-guess');
    await expect(game.alert).toContainText('at most 40 % mines');
    await expect(noGuess).not.toBeChecked();

    await game.open('columns=3&rows=1&mines=1&noguess=1');
    await expect(noGuess).toBeChecked();
    await game.click(1, 0);
    await expect(game.button('Play an ordinary game')).toBeVisible();
    await game.expectAccessible();
    await game.button('Play an ordinary game').press('Enter');
    await expect(noGuess).not.toBeChecked();
    await expect(game.cell(1, 0)).toBeFocused();
    await game.click(0, 0);
    await expect(game.cell(0, 0)).toHaveAttribute('data-state', 'open');
  });

  test('a slow board shows progress, and can be cancelled', async ({ game, page }) => {
    const release = await holdWorker(page);
    await game.open('preset=expert&noguess=1');
    await game.click(0, 0);
    await expect(page.getByRole('progressbar', { name: 'Making a no-guess board' })).toBeVisible();
    await game.button('Cancel').click();
    await expect(page.getByRole('progressbar')).toBeHidden();

    release();
    await game.click(29, 15);
    await game.expectStatus('playing');
    expect((await game.picture())[15].at(-1)).toBe('0');
  });

  test.describe('when its code cannot be loaded', () => {
    test.use({ allowedErrors: /Failed to load|Failed to fetch/ });

    for (const [file, message] of [
      [WORKER, 'The solver could not be run.'],
      ['**/no-guess-*.js', 'No-guess could not be loaded.'],
    ]) {
      test(`no board is made by chance: ${message}`, async ({ game, page }) => {
        await page.context().route(file, (route) => route.abort());
        await game.open('preset=beginner&noguess=1');
        await game.click(4, 4);
        await expect(game.alert).toContainText(message);
        await game.expectStatus('ready');
      });
    }
  });
});
