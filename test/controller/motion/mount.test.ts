// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { mountMotion } from '../../../src/controller/motion/mount.ts';
import { reveal } from '../../support/games.ts';
import { openFeature } from '../../support/page.ts';

async function openMotion() {
  const page = await openFeature(mountMotion, { layout: '.......*.' });
  const isMovingAfter = async (ms) => (await page.wait(ms), page.all('.motion').length > 0);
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

test('a flood of thousands of cells is one ring, which goes away', async () => {
  const layout = [...Array(59).fill('.'.repeat(60)), `${'.'.repeat(58)}*.`].join('-');
  const page = await openFeature(mountMotion, { layout });
  const shown = () => [page.all('[data-ring=flood]').length, page.all('canvas').length];
  await page.play(reveal(0));
  await page.wait(100);
  expect(shown()).toEqual([1, 0]);
  await page.wait(500);
  expect(shown()).toEqual([0, 0]);
});
