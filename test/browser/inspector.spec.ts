import { gameOn, reveal } from '../support/games.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { FRESH, startCountedGame, STARTED, win } from './support/storage.ts';

const LAYOUT = 'layout=...*.-.....';

async function inspect(game) {
  await game.button('Streams').click();
  const region = game.page.getByRole('region', { name: 'Streams' });
  await expect(region.locator('[data-marble]').first()).toBeAttached();
  const marbles = (lane) => region.locator(`[data-lane="${lane}"] [data-marble]`);
  const press = async (name, times = 1) => {
    for (let time = 0; time < times; time++) await game.button(name).click();
  };
  return {
    region,
    marbles,
    press,
    hidden: region.getByRole('switch', { name: 'Show hidden values' }),
  };
}

test('it loads when asked for, and steps through a flood and back to live', async ({
  game,
  page,
}) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await game.open(LAYOUT);
  expect(scripts.join()).not.toMatch(/inspector|lessons/);
  const { region, marbles, press } = await inspect(game);

  await game.click(0, 0);
  await game.click(3, 0, 'right');
  await expect(marbles('move')).toHaveText(['r', 'm']);
  await expect(marbles('press').first()).toHaveText('L');
  await expect(marbles('faces')).toHaveText(['×6']);
  await expect(marbles('ticks').first()).toBeAttached();
  await expect(region.locator('[data-lane=interval] .bar')).toHaveCount(1);

  await marbles('move').first().click();
  await game.expectPicture('#####', '#####');
  await game.expectStatus('ready');
  await press('Step forward', 3);
  await game.expectPicture('00###', '0####');
  await press('Step back');
  await game.expectPicture('00###', '#####');
  await expect(game.minesLeft).toHaveText('1');
  await expect(region).toContainText('Move 1, reveal at row 1, column 1, opened 6 cells.');
  await expect(region).toContainText('status$: playing');
  await expect(region.getByRole('group', { name: 'Source' })).toContainText(
    'combineLatest([this.clicked$, this.mark$, this.outcome$]',
  );
  await game.expectAccessible();

  await game.click(4, 1);
  await expect(region.getByLabel('column', { exact: true })).toHaveValue('5');
  await press('Back to live');
  await game.expectPicture('001F#', '001##');
  await game.click(3, 0);
  await expect(region).toContainText('changed nothing, because a mark guards that cell');
});

test('it shows a finished game, by keyboard alone, and lets go of the board', async ({
  game,
  page,
}) => {
  await game.open(LAYOUT);
  await game.click(0, 0);
  await game.click(3, 0);
  const { region, marbles } = await inspect(game);
  await expect(marbles('lost')).toHaveText(['f', 't']);

  await region.getByText('Text view').press('Enter');
  await game.button('Step back').press('PageUp');
  await game.expectPicture('001##', '001##');
  await expect(region.locator('li[aria-current]')).toHaveText(
    'move$: reveal at row 1, column 4 (move 2)',
  );
  await page.keyboard.press('ArrowRight');
  await expect(game.status).toContainText('clicked$: true at row 1, column 4');
  await page.keyboard.press('End');
  await game.expectStatus('lost');
  await region.getByRole('slider').press('Home');
  await game.expectPicture('#####', '#####');

  await page.keyboard.press('Escape');
  await expect(game.button('Streams')).toBeFocused();
  await game.expectPicture('001X#', '001##');
  await expect(page.locator('[data-chosen], [data-stepped], [data-rewound]')).toHaveCount(0);
});

test('a new game takes the board and the lanes back', async ({ game }) => {
  await game.open(LAYOUT);
  await game.click(0, 0);
  const { marbles, press } = await inspect(game);
  await press('Previous move');
  await press('Beginner');
  await expect(marbles('move')).toHaveCount(0);
  await game.click(4, 4, 'right');
  await expect(marbles('move')).toHaveText(['m']);
  await expect(game.minesLeft).toHaveText('9');
});

test('it gives away no mine and no paused clue, and the game still counts', async ({
  game,
  page,
}) => {
  await startCountedGame(game);
  const { region, marbles, press } = await inspect(game);
  await region.getByText('Text view').click();

  await press('Pick on board');
  await game.click(0, 0);
  await game.expectPicture(...STARTED);
  await expect(marbles('content')).toHaveText(['?']);
  await marbles('content').click();
  expect(await region.innerHTML()).not.toMatch(/: mine\b|>'mine'<\/code/);

  await press('Back to live');
  await press('Pause');
  await marbles('cue').first().click();
  await game.expectPicture(...FRESH);
  await expect(region).toContainText('its numbers stay hidden');
  expect(await region.innerHTML()).not.toMatch(/face\$: \d at/);

  await press('Back to live');
  await press('Resume');
  await win(game);
  await expect(page.getByRole('textbox', { name: 'Your name' })).toBeVisible();
});

test('stepping plays no sound and stores nothing, where a move does both', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.calls = { put: 0, start: 0 };
    for (const [type, method] of [
      [IDBObjectStore, 'put'],
      [AudioScheduledSourceNode, 'start'],
    ]) {
      const original = type.prototype[method];
      type.prototype[method] = function (...parameters) {
        window.calls[method]++;
        return original.apply(this, parameters);
      };
    }
  });
  const calls = () => page.evaluate(() => window.calls);
  await game.open(LAYOUT);
  await game.button('Sound').click();
  const { region } = await inspect(game);
  await expect(async () => {
    const before = await calls();
    await game.click(3, 0, 'right');
    await expect(region).toContainText('changed the mark');
    const after = await calls();
    expect(Math.min(after.put - before.put, after.start - before.start)).toBeGreaterThan(0);
  }).toPass();

  // The last move may still be on its way out, but no step adds to that.
  await expect(async () => {
    const before = await calls();
    await game.button('Step back').press('Home');
    await expect(region).toContainText('Step 1 of');
    while (!(await region.getByText('Live.').isVisible())) await page.keyboard.press('PageDown');
    expect(await calls()).toEqual(before);
  }).toPass();
});

for (const [how, disclose] of Object.entries({
  'Showing hidden values': async ({ region, hidden, marbles }) => {
    await region.getByLabel('Cell row').fill('1');
    await region.getByLabel('column', { exact: true }).fill('2');
    await hidden.check();
    await expect(marbles('content')).toHaveAttribute('title', /mine at row 1, column 2/);
  },
  Exporting: async ({ region, press }) => {
    await press('Export as test');
    await expect(region.getByRole('textbox', { name: 'Marble test' })).toHaveValue(/'\*\*\*\.'/);
  },
})) {
  test(`${how} makes an unfinished game practice, and says so first`, async ({ game }) => {
    await startCountedGame(game);
    const inspector = await inspect(game);
    await expect(inspector.region).toContainText('makes this game practice');
    await expect(game.practice).toBeHidden();
    await disclose(inspector);
    await expect(inspector.region).not.toContainText('makes this game practice');
    await win(game);
    await expect(game.practice).toBeVisible();
  });
}

test('it follows a replay, steps inside its moves and hands the board back', async ({
  game,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open();
  const { region, marbles } = await inspect(game);
  const played = gameOn('...*.-.....');
  [reveal(0), reveal(3)].forEach((move) => played.play(move));
  const buffer = Buffer.from(JSON.stringify(played.record));
  const openFile = () =>
    page
      .getByLabel('Open file')
      .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await openFile();
  await expect(marbles('lost')).toHaveText(['f', 't']);

  await marbles('faces').first().click();
  await region.getByRole('button', { name: 'Step back' }).click();
  await game.expectPicture('001##', '00###');
  await region.getByRole('button', { name: 'Back to live' }).click();
  await game.expectPicture('#####', '#####');

  await game.button('New game').click();
  await expect(marbles('move')).toHaveCount(0);
  await expect(game.cells).toHaveCount(81);

  // The replay's own controls go on from where the inspector has stepped to.
  await openFile();
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await marbles('faces').first().click();
  await expect(timeline).toHaveAttribute('aria-valuetext', /move 1 of 2/);
  await timeline.press('ArrowRight');
  await game.expectStatus('lost');
  await timeline.press('Home');
  await marbles('faces').first().click();
  await game.button('Play from here').click();
  await expect(timeline).toBeHidden();
  await game.expectPicture('001##', '001##');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('it lies under the board, shows touches and fits at twice the text size', async ({
    game,
    page,
  }) => {
    await startCountedGame(game);
    const { region, marbles, press } = await inspect(game);
    expect((await region.boundingBox()).y).toBeGreaterThan((await game.grid.boundingBox()).y);
    await press('Pick on board');
    await game.cell(1, 0).tap();
    await expect(game.cell(1, 0)).toHaveAttribute('data-chosen');
    await game.expectPicture(...STARTED);

    await game.cell(0, 0).tap();
    await expect(marbles('touch')).toHaveText(['d', 'u']);
    await press('Export as test');
    await expect(region.getByRole('textbox', { name: 'Marble test' })).toHaveValue(
      /lost after 2 moves/,
    );
    await expect(game.grid).toBeInViewport({ ratio: 1 });
    await game.expectAccessible();

    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    const overflow = await region
      .locator('.body')
      .evaluate((body) => body.scrollWidth - body.clientWidth);
    expect(overflow).toBe(0);
  });
});
