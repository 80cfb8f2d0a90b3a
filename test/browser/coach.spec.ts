import { expect, test } from './support/fixtures.ts';
import { BOARD, expectHistory, loadedDice, lose, start, win } from './support/storage.ts';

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

async function watchItPlay(game, speed) {
  await game.more('Watch it play');
  await game.page.getByLabel('Speed').selectOption({ label: speed });
}

test.describe('hints', () => {
  test('come in three grades, and go with the next move', async ({ game, page }) => {
    await game.open(PAIR);
    await game.click(0, 0);
    await game.button('Hint').click();
    await expect(game.status).toContainText('There is a safe move.');
    await expectMarked(page, 'data-lit', []);

    await game.button('Hint').click();
    await expect(game.status).toContainText('The cell at row 1, column 4 is safe.');
    await expectMarked(page, 'data-lit', ['safe']);

    await game.button('Hint').click();
    await expect(game.status).toContainText('1 mine in all');
    await expect(page.locator('[data-lit=clue]')).toHaveText(['1']);
    await game.more('Chances');
    await game.button('Hint').click();
    await expectMarked(page, 'data-chance', ['50', '0', '50', '0']);
    await game.expectAccessible();

    await game.button('Go there').press('Enter');
    await expect(game.cell(3, 0)).toBeFocused();
    await game.click(3, 1, 'right');
    await expectMarked(page, 'data-lit', []);
    await game.button('Hint').click();
    await expect(game.status).toContainText('wrong flag');
  });

  test('tell nothing before the first reveal, in a pause or after a win', async ({
    game,
    page,
  }) => {
    await game.open('preset=beginner');
    await game.button('Hint').click();
    await expect(game.status).toContainText('that you reveal is always safe');

    await game.open(PAIR);
    await game.click(0, 0);
    await game.button('Hint').dblclick();
    await expectMarked(page, 'data-lit', ['safe']);
    await game.button('Pause').click();
    await game.button('Hint').click();
    await expect(game.status).toContainText('The game is paused.');
    await expectMarked(page, 'data-lit', []);

    await game.open('layout=..*');
    await game.click(0, 0);
    await game.button('Hint').click();
    await expect(game.status).toContainText('This game is over.');
  });

  test('take the view and the keyboard to a far cell', async ({ game, page }) => {
    await game.open(`layout=${'.'.repeat(96)}*.*.`);
    await game.click(0, 0);
    await game.cell(0, 0).press('h');
    await expect(game.status).toContainText('No cell is provably safe.');
    await expect(page.locator('[data-lit=guess]')).toBeInViewport();
    await expect(page.locator('[data-lit=guess]')).toBeFocused();
  });
});

test('chances follow the game, hide in a pause, and stop at a new game', async ({ game, page }) => {
  await game.open(PAIR);
  await game.more('Chances');
  await expect(game.status).toContainText('shows its chance');
  await game.more('Chances');
  await expect(game.status).not.toContainText('shows its chance');
  await game.more('Chances');
  await expectMarked(page, 'data-chance', Array(8).fill('13'));
  await game.click(0, 0);
  await expectMarked(page, 'data-chance', ['50', '0', '50', '0']);
  await expect(game.cell(2, 0)).toHaveAccessibleDescription('50 % chance of a mine');

  await game.button('Pause').click();
  await expectMarked(page, 'data-chance', []);
  await expectMarked(page, 'aria-description', []);
  await game.button('Resume').click();
  await expectMarked(page, 'data-chance', ['50', '0', '50', '0']);

  await game.button('New game').click();
  await expectMarked(page, 'data-chance', []);
  await expect(page.locator('#chances')).toHaveAttribute('aria-pressed', 'false');
});

test('a loss gets a verdict, its chances, and an undo', async ({ game, page }) => {
  await game.open(PAIR);
  await game.click(0, 0);
  await game.click(2, 0);
  await expect(game.status).toContainText('avoidable guess. Its chance of a mine was 50 %');
  await page.getByText('Why?').click();
  await expect(page.getByText('1 mine in all')).toBeVisible();
  await game.more('Chances');
  await expectMarked(page, 'data-chance', ['50', '0', '50', '0']);
  await game.expectAccessible();

  await game.button('Undo').press('Enter');
  await game.expectPicture('01##', '01##');
  await expect(game.cell(2, 0)).toBeFocused();
  await expectMarked(page, 'data-lit', []);
  for (const [column, row] of [
    [2, 1],
    [3, 0],
    [3, 1],
  ])
    await game.click(column, row);
  await game.expectStatus('won');
});

test('an undone loss counts once, and help makes a game practice', async ({ game, context }) => {
  await context.addInitScript(loadedDice);
  await game.open(BOARD);
  await game.button('Hint').click();
  await expect(game.status).toContainText('that you reveal is always safe');
  await start(game);
  await lose(game);
  await expect(game.status).toContainText('That was a provable mine.');
  await game.button('Undo').click();
  await win(game);
  await expectHistory(game, ['Won practice', 'Lost']);

  await game.button('New game').click();
  await start(game);
  await game.button('Hint').click();
  await expect(game.status).toContainText('There is a safe move.');
  await win(game);
  await expectHistory(game, ['Won practice', 'Won practice', 'Lost']);
});

test('help leaves the board while a past moment is on it', async ({ game, page }) => {
  await game.open(PAIR);
  await game.button('Streams').click();
  await expect(game.button('Step back')).toBeVisible();
  await game.cell(0, 0).click();
  await game.more('Chances');
  await game.button('Hint').dblclick();
  await expectMarked(page, 'data-lit', ['safe']);

  await game.button('Step back').click();
  await expectMarked(page, 'data-lit', []);
  await expectMarked(page, 'data-chance', []);
  await game.button('Hint').click();
  await expect(game.status).toContainText('Help is for the live game');
  await game.button('Back to live').click();
  await expectMarked(page, 'data-chance', ['50', '0', '50', '0']);
});

test('the auto-player waits in a pause, and stops when told or at a new game', async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.open('preset=expert&seed=7&noguess=1');
  await watchItPlay(game, 'Fast');
  await game.expectStatus('playing');
  await expect(game.minesLeft).not.toHaveText('99');

  await game.button('Pause').click();
  const paused = await game.picture();
  await page.clock.runFor(2000);
  expect(await game.picture()).toEqual(paused);
  const minesLeft = await game.minesLeft.textContent();
  await game.button('Resume').click();
  await expect(game.minesLeft).not.toHaveText(minesLeft);

  await game.button('Stop').press('Enter');
  await expect(game.cell(0, 0)).toBeFocused();
  const stopped = await game.picture();
  await page.clock.runFor(2000);
  expect(await game.picture()).toEqual(stopped);

  await game.more('Watch it play');
  await expect(game.button('Stop')).toBeFocused();
  await game.button('New game').click();
  await expect(game.button('Stop')).toBeHidden();
  await page.clock.runFor(2000);
  await game.expectStatus('ready');
});

test.describe('no-guess', () => {
  test('a seed repeats the board, and logic clears it', async ({ game, page }) => {
    const endings = [];
    while (endings.length < 2) {
      await game.open('columns=8&rows=8&mines=20&seed=7&noguess=1');
      await expect(page.getByRole('switch', { name: 'No-guess' })).toBeChecked();
      await game.click(4, 4);
      await game.expectStatus('playing');
      await watchItPlay(game, 'Flat out');
      await game.expectStatus('won');
      await expect(game.button('Stop')).toBeHidden();
      endings.push(await game.picture());
    }
    expect(endings[1]).toEqual(endings[0]);
  });

  test('too dense a board is refused at once, for an ordinary game', async ({ game, page }) => {
    const noGuess = page.getByRole('switch', { name: 'No-guess' });
    const release = await holdWorker(page);
    await game.open('columns=5&rows=5&mines=11');
    await noGuess.check();
    await expect(game.alert).toContainText('at most 40 % mines');
    await game.expectAccessible();

    await game.more('Watch it play');
    await expect(game.button('Stop')).toBeVisible();
    release();
    await expect(game.button('Stop')).toBeHidden();

    await game.button('Play an ordinary game').press('Enter');
    await expect(noGuess).not.toBeChecked();
    await expect(game.cell(0, 0)).toBeFocused();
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

  test('a second click made while the board is being made is dropped', async ({ game, page }) => {
    const release = await holdWorker(page);
    await game.open('columns=20&rows=10&mines=80&seed=1&noguess=1');
    await game.cell(0, 0).press('Enter');
    await game.cell(19, 9).press('Enter');
    release();
    await expect(game.cell(0, 0)).toHaveAttribute('data-state', 'open');
    await expect(game.cell(19, 9)).toHaveAttribute('data-state', 'covered');
  });

  test.describe('when its code cannot be loaded', () => {
    test.use({ allowedErrors: /Failed to load|Failed to fetch/ });

    for (const [file, message] of [
      [WORKER, 'The solver could not be run.'],
      ['**/no-guess-*.js', 'No-guess could not be loaded.'],
    ]) {
      test(`no board is dealt by chance: ${message}`, async ({ game, page }) => {
        await page.context().route(file, (route) => route.abort());
        await game.open('preset=beginner&noguess=1');
        await game.click(4, 4);
        await expect(game.alert).toContainText(message);
        await game.expectStatus('ready');
      });
    }
  });
});
