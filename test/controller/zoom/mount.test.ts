// @vitest-environment happy-dom
import { NEVER } from 'rxjs';
import { expect, test } from 'vitest';
import { mountZoom } from '../../../src/controller/zoom/mount.ts';
import { openFeature } from '../../support/page.ts';

test('sizes the board by its slider, and leaves nothing behind', async () => {
  const page = await openFeature((services) => mountZoom({ ...services, touch$: NEVER }));
  const { settings, board } = page.services;
  await page.fill('Zoom', '2');
  expect([settings.values.zoom, board.frame.style.getPropertyValue('--zoom')]).toEqual([2, '2']);
  expect(await page.unmount()).toEqual([]);
});
