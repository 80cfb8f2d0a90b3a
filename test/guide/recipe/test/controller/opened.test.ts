// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { mountOpened } from '../../src/controller/opened/mount.ts';
import { openedCountsOf } from '../../src/model/opened/opened.ts';
import { gameOn, mark, reveal } from '../support/games.ts';
import { marbles } from '../support/marbles.ts';
import { openFeature, openPage } from '../support/page.ts';

test(
  'a flood counts all its cells, and a flag does not count',
  marbles(({ hot, expectObservable }) => {
    const moves = ' -a-m-b';
    const counts = '-3---1';
    const game = gameOn('...*.');
    hot(moves, { a: reveal(0), m: mark(3), b: reveal(4) }).subscribe((move) => game.play(move));
    expectObservable(openedCountsOf(game.turn$)).toBe(counts, { 1: 1, 3: 3 });
  }),
);

test('the page shows the count until the next game', async () => {
  const page = await openPage('layout=...*.');
  await page.click(0, 0);
  expect(page.texts('#opened')).toEqual(['Cells just opened: 3']);
  await page.press('New game');
  expect(page.texts('#opened')).toEqual(['']);
});

test('unmounting leaves nothing behind', async () => {
  const page = await openFeature(mountOpened, { layout: '...*.' });
  await page.play(reveal(0));
  expect(await page.unmount()).toEqual([]);
});
