// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { mountOpened } from '../../src/controller/opened/mount.ts';
import { reveal } from '../support/games.ts';
import { openFeature, openPage } from '../support/page.ts';

test('the page shows the count until the next game', async () => {
  const page = await openPage('layout=...*.');
  await page.click(0, 0);
  expect(page.texts('#opened')).toEqual(['Cells just opened: 3']);
  await page.press('New game');
  expect(page.texts('#opened')).toEqual(['']);
});

test('the stream has a lane in Streams', async () => {
  const page = await openPage('layout=...*.');
  await page.click(0, 0);
  await page.press('Streams');
  expect(page.texts('[data-lane="watched opened$"] [data-marble]')).toEqual(['3']);
});

test('unmounting leaves nothing behind', async () => {
  const page = await openFeature(mountOpened, { layout: '...*.' });
  await page.play(reveal(0));
  expect(await page.unmount()).toEqual([]);
});
