// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { mountOffline } from '../../../src/controller/offline/mount.ts';
import { openFeature } from '../../support/page.ts';

async function openBuiltSite(register) {
  vi.stubEnv('PROD', true);
  const page = await openFeature(mountOffline);
  vi.stubGlobal('navigator', { serviceWorker: { register } });
  return page;
}

test('registers the service worker after the first load, and bears a refusal', async () => {
  const register = vi.fn().mockRejectedValue(new Error('Not in a private window.'));
  const page = await openBuiltSite(register);
  await page.wait(999);
  expect(register).not.toHaveBeenCalled();
  await page.wait(1);
  expect([register.mock.calls, page.alert]).toEqual([[['sw.js']], '']);
  expect(await page.unmount()).toEqual([]);
});

test('leaves nothing behind if it goes before then', async () => {
  const page = await openBuiltSite(vi.fn());
  expect(await page.unmount()).toEqual([]);
});
