import { expect, GamePage, test } from './support/fixtures.ts';
import { anotherTab, BOARD, BROWSERS, expectHistory, FRESH } from './support/storage.ts';
import { loadedDice, lose, openScores, reload, storedIn, start } from './support/storage.ts';
import { STARTED, win } from './support/storage.ts';

test.beforeEach(({ context }) => context.addInitScript(loadedDice));

async function expectResumed(game, ...picture) {
  await game.expectStatus('paused');
  await game.button('Resume').click();
  await game.expectPicture(...picture);
}

test('a reload keeps every move, and does not revive a lost game', async ({ game }) => {
  await game.open(BOARD);
  await game.click(1, 0, 'right');
  await reload(game);
  await game.expectPicture('#F##', '####', '####');
  await start(game);
  await reload(game);
  await expectResumed(game, '#F##', '2321', '0000');
  await lose(game);
  await reload(game);
  await game.expectPicture(...FRESH);
  await expectHistory(game, ['Lost']);
});

for (const [name, script] of Object.entries(BROWSERS)) {
  test.describe(`in ${name}`, () => {
    test.beforeEach(({ context }) => context.addInitScript(script));

    test('tabs keep their own games, and two wins at once both count', async ({
      game,
      context,
    }) => {
      await game.open(BOARD);
      await start(game);
      // A tab opened like this shares the first one's sessionStorage, as a duplicate does.
      const opened = context.waitForEvent('page');
      await game.page.evaluate(() => void window.open(location.href));
      const twin = new GamePage(await opened);
      await twin.expectPicture(...FRESH);
      await start(twin);
      await twin.click(1, 0, 'right');
      await reload(game);
      await expectResumed(game, ...STARTED);

      await Promise.all([win(game), win(twin)]);
      await expectHistory(twin, ['Won', 'Won']);
      await expect((await openScores(game)).locator('tbody tr')).toHaveCount(2);
    });

    test('a new tab picks up a crashed one’s game and its time', async ({ game, context }) => {
      await game.open(BOARD);
      await start(game);
      await game.page.waitForFunction(() =>
        Object.values(localStorage).some((text) => JSON.parse(text).elapsedMs >= 1000),
      );
      const crashed = game.page.waitForEvent('crash');
      (await context.newCDPSession(game.page)).send('Page.crash').catch(() => {});
      await crashed;
      const next = await anotherTab(context);
      await next.expectStatus('paused');
      await expect(next.time).toHaveText(/^[1-9]/);
      await expectResumed(next, ...STARTED);
    });
  });
}

test('a closed tab’s game goes to one new tab only', async ({ game, context }) => {
  await game.open(BOARD);
  await start(game);
  await game.page.close();
  await expectResumed(await anotherTab(context), ...STARTED);
  await (await anotherTab(context)).expectPicture(...FRESH);
});

test('with late storage, a link wins and the stored game is set aside', async ({ game, page }) => {
  await game.open(BOARD);
  await start(game);
  await page.goto('about:blank');
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/persistence-*.js', async (route) => {
    await held;
    await route.continue();
  });
  await game.open('layout=*..');
  release();
  await expect(game.button('Back to my game')).toBeVisible();

  await reload(game);
  await game.expectPicture('###');
  await game.button('Back to my game').click();
  await expectResumed(game, ...STARTED);
});

test('when localStorage is behind, as after a power cut, IndexedDB decides', async ({
  game,
  page,
  context,
}) => {
  await game.open(BOARD);
  await start(game);
  const early = await page.evaluate(() => JSON.stringify(localStorage));
  const blank = { contentType: 'text/html', body: '<link rel="icon" href="data:,">' };
  await context.route('**/blank', (route) => route.fulfill(blank));
  const reopenWithEarly = async (tab) => {
    await tab.page.goto('blank');
    await tab.page.evaluate((text) => {
      localStorage.clear();
      Object.assign(localStorage, JSON.parse(text));
    }, early);
    await tab.page.close();
    return anotherTab(context);
  };
  await game.click(1, 0, 'right');
  await expect.poll(async () => (await storedIn(page, 'drafts'))[0]?.record.moves.length).toBe(2);

  const second = await reopenWithEarly(game);
  await expectResumed(second, '#F##', '2321', '0000');
  await lose(second);
  await expectHistory(second, ['Lost']);
  const third = await reopenWithEarly(second);
  await third.expectPicture(...FRESH);
  await expectHistory(third, ['Lost']);
});

test.describe('before the rest of storage has loaded', () => {
  test.use({ allowedErrors: /Failed to load/ });

  test('a finished game is kept for the next visit', async ({ game, page }) => {
    await page.route('**/persistence-*.js', (route) => route.abort());
    await game.open(BOARD);
    await start(game);
    await win(game);
    await page.unrouteAll();
    await reload(game);
    await expectHistory(game, ['Won']);
  });
});

const BROKEN = {
  blocked: () => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, { get });
    }
  },
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException('There is no room.', 'QuotaExceededError');
    };
  },
  hanging: () => (IDBFactory.prototype.open = () => ({})),
};

for (const [state, script] of Object.entries(BROKEN)) {
  test(`with storage ${state}, the game plays and says so`, async ({ game, page }) => {
    await page.addInitScript(script);
    if (state === 'hanging') await page.clock.install();
    await game.open(BOARD);
    await start(game);
    await win(game);
    await expect(page.getByRole('textbox', { name: 'Your name' })).toBeVisible();
    // The wait for IndexedDB starts only once the storage code has loaded.
    await expect(async () => {
      if (state === 'hanging') await page.clock.fastForward(20_000);
      await expect(game.alert).toContainText('cannot save', { timeout: 250 });
    }).toPass({ intervals: [0] });

    await game.button('New game').click();
    await start(game);
    await lose(game);
    await expect(page.getByText('Efficiency')).toBeVisible();
    await expect(game.alert).toContainText('cannot save');
    if (state !== 'hanging') return;

    // The game in progress needs no IndexedDB.
    await game.button('New game').click();
    await start(game);
    await reload(game);
    await expectResumed(game, ...STARTED);
  });
}

test('games stored while IndexedDB would not open are found once it does', async ({
  game,
  context,
}) => {
  await game.page.addInitScript(BROWSERS['localStorage, on plain http']);
  await game.open(BOARD);
  await start(game);
  await win(game);
  await expectHistory(game, ['Won']);
  await expectHistory(await anotherTab(context), ['Won']);
});
