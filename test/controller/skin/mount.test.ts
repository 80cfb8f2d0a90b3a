// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { mountSkin } from '../../../src/controller/skin/mount.ts';
import { mark } from '../../support/games.ts';
import { openFeature } from '../../support/page.ts';

test('draws the counters in seven segments while Classic is chosen, and leaves nothing behind', async () => {
  const page = await openFeature(mountSkin, { layout: '.*.' });
  const lit = () => page.all('#mines-left + svg .lit').length;
  page.services.settings.change({ skin: 'classic' });
  await page.play();
  expect(lit(), '001').toBe(6 + 6 + 2);
  await page.play(mark(0), mark(1));
  expect(lit(), '-01').toBe(1 + 6 + 2);
  page.services.settings.change({ skin: 'modern' });
  expect([lit(), page.values('data-skin')]).toEqual([0, []]);
  expect(await page.unmount()).toEqual([]);
});
