// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { mountDimming } from '../../../src/controller/dimming/mount.ts';
import { mark, reveal } from '../../support/games.ts';
import { openFeature } from '../../support/page.ts';

test('dims a number while it has its flags, never in a pause, and leaves nothing behind', async () => {
  const page = await openFeature(mountDimming, { layout: '.*.*.' });
  const dimmedAfter = async (...moves) => {
    await page.play(...moves);
    await page.wait(20);
    return page.texts('[data-dimmed]');
  };
  expect(await dimmedAfter(reveal(0), reveal(2), mark(1))).toEqual([]);
  page.services.settings.change({ dimNumbers: true });
  expect(await dimmedAfter()).toEqual(['1']);
  expect(await dimmedAfter(mark(3))).toEqual(['1', '2']);
  expect(await dimmedAfter({ kind: 'pause' })).toEqual([]);
  expect(await dimmedAfter({ kind: 'resume' }, mark(3))).toEqual(['1']);
  expect(await page.unmount()).toEqual([]);
});
