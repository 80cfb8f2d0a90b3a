// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { mountSound } from '../../../src/controller/sound/mount.ts';
import { reveal } from '../../support/games.ts';
import { openFeature } from '../../support/page.ts';

test('keeps its button true, survives a browser with no audio, and leaves nothing behind', async () => {
  const page = await openFeature(mountSound, {
    layout: '.*.',
  });
  const isOn = () => page.get('button', 'Sound').getAttribute('aria-pressed');
  expect(isOn()).toBe('false');
  await page.press('Sound');
  expect([isOn(), page.services.settings.values.sound]).toEqual(['true', true]);

  // The synthesiser loads a moment after a gesture.
  await page.wait(100);
  await page.play(reveal(0));
  expect([page.status, page.alert]).toEqual(['playing', '']);
  expect(await page.unmount()).toEqual([]);
});
