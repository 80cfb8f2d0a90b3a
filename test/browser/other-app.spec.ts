import { expect, test } from './support/fixtures.ts';
import { staticHost } from './support/static-host.ts';

test.use({ serviceWorkers: 'allow' });

const answering = (status) => (_, response) =>
  response.writeHead(status, { 'content-type': 'text/html' }).end('<title>Another app</title>');

test('a failing host keeps the offline copy, and another app gets its address back', async ({
  page,
}) => {
  const host = await staticHost();
  const isRegistered = () =>
    page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()));
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  for (const app of [
    null,
    answering(503),
    answering(429),
    ({ socket }) => socket.destroy(),
    null,
  ]) {
    host.app = app;
    await page.reload();
    expect(await isRegistered()).toBe(true);
  }

  host.app = answering(200);
  await page.reload();
  await expect.poll(isRegistered).toBe(false);
  await page.reload();
  await expect(page).toHaveTitle('Another app');
  host.stop();
});
