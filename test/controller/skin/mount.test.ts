// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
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

test('hides the board until Classic has loaded, and not a moment longer', async () => {
  const page = await openFeature(mountSkin);
  const cancel = vi.fn();
  const animate = vi.spyOn(page.all('#stage')[0], 'animate').mockReturnValue({ cancel });
  page.services.settings.change({ skin: 'classic' });
  expect([animate.mock.calls.length, cancel.mock.calls.length]).toEqual([1, 0]);
  await page.play();
  expect([page.values('data-skin'), cancel.mock.calls.length]).toEqual([['classic'], 1]);
});
