import { clientOf } from '../server/support/client.ts';
import { startProvider } from '../server/support/provider.ts';
import { serve } from '../support/serve.ts';
import { expect, test as base } from './support/fixtures.ts';
import { RankedPlayer } from './support/ranked.ts';

const test = base.extend({ player: ({ game }, use) => use(new RankedPlayer(game)) });

/** For tests that count entries, and so need a ranking to themselves. */
const alone = test.extend({
  baseURL: async ({ provider }, use) => {
    const { url, stop } = await serve(provider?.environment);
    provider?.register(url);
    await use(url);
    await stop();
  },
  hasProvider: [false, { option: true }],
  provider: async ({ hasProvider }, use) => {
    const provider = hasProvider ? await startProvider() : null;
    await use(provider);
    provider?.stop();
  },
});

alone(
  'a win is ranked by the real server, on a page that passes axe',
  async ({ game, player, baseURL }) => {
    const crowd = clientOf(baseURL);
    for (let rival = 1; rival <= 21; rival++)
      await crowd.submit(await crowd.play(`Rival ${rival}`));
    await game.open();
    await game.switchMode('Ranked');
    const copy = await player.begin();
    // Every rival took less than a second.
    await expect(game.time).toHaveText(/^[1-9]/);
    await player.finish(copy);
    await player.save('<img src=x>');
    await expect(game.status).toContainText('Rank 22 of 22; this week 22 of 22.');
    await player.openRanking();
    await expect(player.rows).toHaveCount(21);
    await game.expectAccessible();
    await game.button('Erase my entries…').click();
    await game.button('Erase them').click();
    await expect(game.button('All time')).toBeFocused();
  },
);

test.describe('when the network fails', () => {
  test.use({ allowedErrors: /Failed to load resource/ });

  test('a win can be named though the network went during the game', async ({
    game,
    page,
    player,
    context,
  }) => {
    await game.open('ranked=1');
    const fetched = page.waitForEvent('requestfinished', (request) =>
      /result-.*js$/.test(request.url()),
    );
    const copy = await player.begin();
    // Everything that the name box is made of has to have arrived with it.
    await page.evaluate((url) => import(url).then(() => {}), (await fetched).url());
    await page.waitForFunction(() =>
      [...document.querySelectorAll('link[rel=stylesheet]')].every((link) => link.sheet),
    );
    await context.setOffline(true);
    await player.finish(copy);
    await player.save('Cut off');
    await expect(game.status).toContainText('You are offline. Your win is kept');
  });
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow', allowedErrors: /ERR_INTERNET_DISCONNECTED/ });

  test('the warning goes when the network comes back', async ({ game, page, player, context }) => {
    await game.open('ranked=1');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await expect(game.alert).toHaveText(/You are offline\. .* is an ordinary one/);
    await context.setOffline(false);
    await expect(game.alert).toBeEmpty();
    await expect(player.toggle).toBeChecked();
  });
});

alone.describe('with an OpenID Connect provider', () => {
  alone.use({ hasProvider: true, allowedErrors: /status of 400/ });

  alone('a player signs in, is ranked, and signs out', async ({ game, page, player, baseURL }) => {
    await game.open();
    await game.switchMode('Ranked');
    await game.button('Sign in').click();
    await page.getByRole('link', { name: 'Cancel' }).click();
    await expect(game.alert).toHaveText('The sign-in was cancelled.');

    await player.openRanking();
    await page.getByRole('dialog').getByRole('button', { name: 'Sign in' }).click();
    await page.getByRole('link', { name: 'ada@school.test' }).click();
    await expect(game.status).toContainText('You are signed in as Ada L.');
    await expect(page).toHaveURL(baseURL);
    await expect(player.toggle).toBeChecked();
    await player.win('Ada');
    await expect(game.status).toContainText('Rank 1 of 1');

    // On a later visit, being signed in is enough for a win to be sent as it is left.
    await page.reload();
    await player.finish(await player.begin());
    await expect(game.status).toContainText('it will be sent to the ranking as “Ada”');
    await page.keyboard.press('F2');
    await expect(game.status).toContainText('has arrived');

    await player.openRanking();
    await expect(player.rows).toHaveText([/^1Ada you/]);
    await game.button('Sign out').click();
    await expect(page.getByRole('dialog').getByRole('button', { name: 'Sign in' })).toBeFocused();
    await expect(player.rows).toHaveText([/^1Ada\d/]);
  });
});
