// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { mountHelp } from '../../../src/controller/help/mount.ts';
import { openFeature } from '../../support/page.ts';

test('opens its dialog, and leaves nothing behind', async () => {
  const page = await openFeature(mountHelp);
  await page.press('Help');
  expect(page.dialog.textContent).toContain('Right click');
  expect(await page.unmount()).toEqual([]);
});
