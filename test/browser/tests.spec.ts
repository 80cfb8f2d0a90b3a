import { expect, test } from './support/fixtures.ts';
import { staticHost } from './support/static-host.ts';

const TIMER = 'the interval runs only while the game is being played';

test('every marble test passes in the page, and one is stepped, edited and reloaded', async ({
  game,
  page,
}) => {
  await page.goto('./#tests');
  const dialog = page.getByRole('dialog', { name: 'Marble tests' });
  await expect(dialog.locator('.summary')).toHaveText(/^All \d+ marble tests pass\.$/, {
    timeout: 30_000,
  });
  await page.locator(`[data-test="${TIMER}"]`).click();
  await game.button('Step forward').click();
  await expect(dialog).toContainText('Step 1 of 9: status emits r (ready) in frame 0.');
  await dialog.getByRole('textbox', { name: 'status input' }).fill('r--p-----w');
  await expect(dialog).toContainText('First difference: in frame 9');
  await game.expectAccessible();

  await expect(page).toHaveURL(/r--p-----w$/);
  await page.reload();
  await expect(dialog).toContainText('First difference: in frame 9');
  await page.goBack();
  await expect(dialog.locator('.summary')).toBeVisible();
});

test('on a static host, code reaches no storage or network, and a loop is stopped', async ({
  page,
}) => {
  const host = await staticHost();
  const reach =
    `const found = ['fetch', 'XMLHttpRequest', 'WebSocket', 'importScripts', 'indexedDB', 'caches', 'navigator', 'Worker', 'postMessage'].filter((name) => name in globalThis);
    try { (() => 0).constructor('')(); found.push('eval'); } catch {}
    throw new Error('Reached: ' + (found.join() || 'nothing'));`.replaceAll('\n', '');
  // Changes two functions in the text that the page runs its tests on.
  host.edit = (file, body) =>
    file.endsWith('.js')
      ? String(body)
          .replace(/export function winOf\(.*?Observable<boolean> \{/, `$&${reach}`)
          .replace(/export function lossOf\(.*?Observable<boolean> \{/, '$&while (true);')
      : body;
  const open = (name) => page.goto(`${host.url}#tests=test/model/outcome.test.ts&test=${name}`);
  await open('a loss is any mine, whatever the safe cells do');
  await expect(page.getByRole('dialog')).toContainText('stopped after 2 seconds', {
    timeout: 15_000,
  });
  await open('a win is all the safe cells, whatever the mines do');
  await expect(page.getByRole('dialog')).toContainText(/outcome\.ts, line \d+: Reached: nothing/);
  host.stop();
});
