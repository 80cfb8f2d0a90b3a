// Plain HTTP, as in a classroom, has no service worker: any file may fail to arrive.
import { readdirSync } from 'node:fs';
import { expect, GamePage, test } from './support/fixtures.ts';
import { RankedPlayer } from './support/ranked.ts';
import { BOARD, FRESH, start, STARTED, startCountedGame, win } from './support/storage.ts';

test.use({ allowedErrors: /Failed to load resource|ERR_FAILED|Failed to fetch .*\/typescript-/ });

const isFirstLoad = (file) => /^(index|core|rolldown-runtime)-/.test(file);
const isCompiler = (file) => /^typescript-/.test(file);

/** Fails the first request for each script beyond the first load, and lists every request. */
async function failEachOnce(context) {
  const asked = [];
  await context.route('**/assets/*', (route) => {
    const file = route.request().url().split('/').at(-1);
    const fails = isCompiler(file) || (!isFirstLoad(file) && !asked.includes(file));
    asked.push(file);
    return fails ? route.abort() : route.continue();
  });
  return asked;
}

test.describe('with sound', () => {
  test.use({ hasSound: true, hasTypes: true, hasTouch: true });
  test.slow();

  test('every script fails once, and each part works at a later use', async ({
    game,
    page,
    context,
  }) => {
    const asked = await failEachOnce(context);
    const dialog = (name) => page.getByRole('dialog', { name, exact: true });
    /** Uses a part until it shows, which leaves no word of the failure behind. */
    const persist = async (use, sign) => {
      // A dialog that comes late covers the button, and the next click would wait for ever.
      page.setDefaultTimeout(2000);
      await expect(async () => {
        if (!(await sign.isVisible())) await use();
        await expect(sign).toBeVisible({ timeout: 400 });
      }).toPass({ intervals: [0] });
      page.setDefaultTimeout(0);
      await expect(game.alert).not.toContainText('not be loaded');
    };
    const visit = async (name, use = () => game.button(name).click()) => {
      await persist(use, dialog(name));
      await expect(dialog(name), 'it has its styles').not.toHaveCSS('border-radius', '0px');
      await page.keyboard.press('Escape');
    };

    await startCountedGame(game);
    await game.expectPicture(...STARTED);
    await win(game);
    await expect(page.getByRole('textbox', { name: 'Your name' })).toBeVisible();
    await expect(game.status).toContainText('personal best');
    await persist(() => game.button('Watch').click(), game.button('Stop watching'));
    await game.button('Stop watching').click();

    for (const name of ['Help', 'Settings', 'Scores']) await visit(name);
    await game.button('Scores').click();
    await page.getByRole('tab', { name: 'Backup' }).click();
    const backup = { name: 'a.json', mimeType: 'application/json', buffer: Buffer.from('[]') };
    await persist(
      () => page.getByLabel('Import backup').setInputFiles(backup),
      dialog('Scores').getByRole('alert').filter({ hasText: /./, hasNotText: 'not be loaded' }),
    );
    await page.keyboard.press('Escape');
    await visit('Boards', () => game.more('Other boards'));
    await visit('Share', () => game.more('Share'));
    await visit('Ladder', () => game.more('Puzzles'));
    await visit('Daily board', () => game.more('Calendar'));
    await persist(() => game.more('Retry same mines'), game.practice);
    await visit('Lessons and exercises', () => game.more('Course'));
    await visit('Marble tests', () => game.more('Marble tests'));
    const follow = (link) => page.evaluate((link) => (location.hash = link), link);
    const turnTo = (link) => () => follow('lesson=win').then(() => follow(link));
    const code = page.getByRole('textbox', { name: 'Code' });
    await persist(turnTo('exercise=win'), code);
    // Each edit asks TypeScript again. It takes seconds to start, so it is only seen to be asked for.
    await expect(async () => {
      await code.press('Space');
      expect(asked.filter(isCompiler).length).toBeGreaterThan(1);
    }).toPass({ intervals: [500] });
    await persist(turnTo('assignments'), game.button('New, with marble tests'));
    await persist(turnTo('playground'), code);
    await expect(async () => {
      await turnTo('exercise=bind-face')();
      const result = page.locator('[data-result]:not([data-result=running], [data-result=""])');
      await expect(result).toContainText(/\w/);
      expect(await result.textContent()).not.toContain('not be loaded');
    }).toPass({ intervals: [0] });
    await dialog('Lessons and exercises').getByRole('button', { name: 'Close' }).click();
    await persist(
      () => game.button('Streams').click(),
      page.getByRole('region', { name: 'Streams' }),
    );
    await game.button('Streams').click();

    for (const ending of ['avf', 'evf', 'rmv', 'mvf', 'rawvf', 'json', 'mbf']) {
      const file = {
        name: `a.${ending}`,
        mimeType: 'text/plain',
        buffer: Buffer.from([4, 1, 2, 3]),
      };
      const verdict = game.alert.filter({ hasText: `a.${ending}`, hasNotText: 'not be loaded' });
      await persist(() => page.locator('#open-file').setInputFiles(file), verdict);
    }

    await page.evaluate(() => {
      for (const [key, value] of Object.entries({ skin: 'classic', dimNumbers: true }))
        localStorage[`marblesweeper/settings/${key}`] = JSON.stringify({ version: 1, value });
    });
    await page.reload();
    await game.open(BOARD);
    await page.touchscreen.tap(1, 1);
    await start(game);
    await persist(() => page.keyboard.press('s'), game.status.getByText(/cells? left/));
    await persist(() => game.button('Hint').click(), game.button('Make it practice'));
    await game.button('Make it practice').click();
    await persist(() => game.button('Hint').click(), game.status.getByText(/safe/));
    await persist(() => follow('id=9x9:4,4,u004000007c00010022080'), game.cell(8, 8));
    await game.open('board=1.9x9.40.MAWHyL9Nx-DY0QA.10&beat=45120&pace=1.00i0zz.3');
    await expect(page.locator('.race, .to-beat').first()).toBeVisible();
    await game.open('preset=beginner&noguess=1');
    await persist(() => game.click(4, 4), page.locator('[data-status=playing], [data-status=won]'));
    await game.open('preset=beginner&ranked=1');
    await expect
      .poll(() =>
        readdirSync('dist/web/assets').filter(
          (file) => !isFirstLoad(file) && !asked.includes(file),
        ),
      )
      .toEqual([]);
  });
});

test('without the storage code, a win keeps its name and a second tab keeps off the game', async ({
  game,
  page,
  context,
}) => {
  await page.route('**/persistence-*.js', (route) => route.abort());
  await startCountedGame(game);
  await expect(game.alert).toContainText('could not be loaded');

  const second = new GamePage(await context.newPage());
  await second.open();
  await second.expectPicture(...FRESH);
  await win(game);
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ada');
  await game.button('Save').click();

  await second.button('Scores').click();
  await expect(second.page.locator('tbody tr')).toHaveText([/Ada/]);
});

test('a browser that remembers the failure is offered a reload, which keeps the game', async ({
  game,
  page,
}) => {
  await page.route('**/help-*.js', (route) => route.abort());
  await startCountedGame(game);
  await game.button('Help').click();
  await Promise.all([page.waitForEvent('load'), game.button('Reload').click()]);
  await game.expectStatus('paused');
  await game.button('Resume').click();
  await game.expectPicture(...STARTED);
});

for (const [fate, handle] of Object.entries({ fails: (route) => route.abort(), hangs: () => {} })) {
  test(`when the ranking's code ${fate}, the first click opens an ordinary game`, async ({
    game,
    page,
  }) => {
    await page.route('**/ranking-*.js', handle);
    const player = new RankedPlayer(game);
    await game.open('preset=beginner&ranked=1');
    await game.click(4, 4);
    await expect(game.alert).toContainText('This is an ordinary game');
    await expect(game.cell(4, 4)).toHaveAttribute('data-state', 'open');
    await expect(player.toggle).not.toBeChecked();
    if (fate === 'hangs') return;

    await page.unroute('**/ranking-*.js');
    await game.switchMode('Ranked');
    await player.begin();
    await expect(player.toggle).toBeChecked();
  });
}

test('without the no-guess code, no board is made by chance', async ({ game, page }) => {
  await page.route('**/no-guess-*.js', (route) => route.abort());
  await game.open('preset=beginner&noguess=1');
  await game.click(4, 4);
  await expect(game.alert).toContainText('No-guess could not be loaded.');
  await game.expectStatus('ready');
});
