// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { mountMotion } from '../../../src/controller/motion/mount.ts';
import { reveal } from '../../support/games.ts';
import { openFeature } from '../../support/page.ts';

async function openMotion() {
  const page = await openFeature(mountMotion, { layout: '.......*.' });
  const isMovingAfter = async (ms) => (await page.wait(ms), page.all('canvas').length > 0);
  return { page, isMovingAfter };
}

test('a flood is brief, a personal best outlasts its win, and a new game ends it', async () => {
  const { page, isMovingAfter } = await openMotion();
  await page.play(reveal(0));
  expect([await isMovingAfter(50), await isMovingAfter(400)]).toEqual([true, false]);
  await page.play(reveal(8));
  page.services.results.send({ kind: 'best', game: page.services.session.game });
  expect(await isMovingAfter(1500)).toBe(true);
  await page.press('New game');
  expect(await isMovingAfter(0)).toBe(false);
  expect(await page.unmount()).toEqual([]);
});

test('switched off, nothing moves', async () => {
  const { page, isMovingAfter } = await openMotion();
  page.services.settings.change({ motion: false });
  await page.play(reveal(0));
  expect(await isMovingAfter(50)).toBe(false);
});
