// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { mountSettings } from '../../../src/controller/settings/mount.ts';
import { openFeature } from '../../support/page.ts';

test('applies and stores a change, and leaves nothing behind', async () => {
  const page = await openFeature(mountSettings);
  await page.press('Settings');
  await page.fill('Theme', 'Dark');
  expect(page.values('data-theme')).toEqual(['dark']);
  expect(page.services.storage.preferences.read().theme).toBe('dark');
  expect(await page.unmount()).toEqual([]);
});
