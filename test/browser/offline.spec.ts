import { expect, test as base } from './support/fixtures.ts';
import { staticHost } from './support/static-host.ts';

const test = base.extend({
  serviceWorkers: 'allow',
  hasSound: true,
  hasTypes: true,
  // TypeScript is not in the offline copy.
  allowedErrors: /Failed to fetch .*\/typescript-/,
  host: async ({ page }, use) => {
    const host = await staticHost();
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await use(host);
    host.stop();
  },
});

test('after one visit to a sub-path, it plays with the host gone', async ({ host, game, page }) => {
  const manifest = await (await page.request.get(`${host.url}manifest.webmanifest`)).json();
  for (const { src } of manifest.icons)
    await expect(await page.request.get(host.url + src)).toBeOK();
  host.stop();

  await page.reload();
  await page.goto(`${host.url}#layout=....*.-......`);
  const tone = page.waitForResponse(/synth/);
  await game.click(0, 0);
  await game.expectPicture('0001##', '0001##');
  expect((await tone).fromServiceWorker()).toBe(true);
  await game.button('Hint').click();
  await expect(game.status).toContainText(/safe/i);
  await game.more('Course');
  await page.getByRole('button', { name: 'A cell and its binding' }).click();
  await expect(page.locator('[data-marble]').first()).toBeVisible();
  await game.button('Next page').click();
  await expect(page.locator('[data-result=fail]')).toBeVisible({ timeout: 20_000 });
  await expect(page.getByText('The types could not be loaded')).toBeVisible();
});

test("the service worker answers for the game's page alone", async ({ host, page }) => {
  for (const other of ['api/anything', 'notes.html', 'week-2/', 'handout']) {
    const response = await page.goto(host.url + other);
    expect([response.fromServiceWorker(), await response.text()]).toEqual([
      false,
      'Not on this host',
    ]);
  }
  for (const own of ['', 'index.html', '?from=chat']) {
    expect((await page.goto(host.url + own)).fromServiceWorker()).toBe(true);
  }
});

test('an update waits, and the open tab keeps its game and its files', async ({
  host,
  game,
  page,
}) => {
  await page.goto(`${host.url}#layout=.*.`);
  await game.click(0, 0);
  host.edit = (file, body) => {
    if (file.startsWith('assets/')) throw new Error('The new version has other files.');
    return file === 'sw.js' ? `${body}\n// A new version.` : body;
  };
  await page.evaluate(async () => {
    window.registration = await navigator.serviceWorker.ready;
    await window.registration.update();
  });
  await page.waitForFunction(() => window.registration.waiting);

  await game.expectPicture('1##');
  await game.button('Help').click();
  await expect(page.getByRole('dialog', { name: 'Help' })).toBeVisible();
});

test('a game that is set aside outlasts an update', async ({ host, game, page, context }) => {
  await page.goto(`${host.url}#layout=.*.`);
  await game.click(0, 0);
  await game.more('Daily board');
  await expect(game.button('Back to my game')).toBeVisible();
  host.edit = (file, body) => (file === 'sw.js' ? `${body}\n// A new version.` : body);
  const updated = context.waitForEvent('serviceworker');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const worker = await updated;
  await page.goto('about:blank');
  await expect.poll(() => worker.evaluate(() => self.serviceWorker.state)).toBe('activated');

  await page.goto(host.url);
  await game.button('Back to my game').click();
  await game.button('Resume').click();
  await game.expectPicture('1##');
});
