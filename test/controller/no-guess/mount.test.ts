// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { mountNoGuess } from '../../../src/controller/no-guess/mount.ts';
import { reveal } from '../../support/games.ts';
import { heldWorker } from '../../support/page-browser.ts';
import { historyOf } from '../../support/page-games.ts';
import { openFeature, openPage } from '../../support/page.ts';

test('shows progress while a board is slow, and leaves nothing behind', async () => {
  const page = await openFeature(mountNoGuess, heldWorker());
  await page.press(page.get('switch', 'No-guess'));
  await page.play(reveal(40));
  await page.wait(1000);
  expect(page.find('progressbar')).toBeDefined();
  expect(await page.unmount()).toEqual([]);
});

test('a seed repeats the board, and logic clears it', async () => {
  const page = await openPage();
  const endings = [];
  while (endings.length < 2) {
    await page.follow('columns=8&rows=8&mines=20&seed=7&noguess=1');
    expect(page.get('switch', 'No-guess').checked).toBe(true);
    await page.click(4, 4);
    expect(page.status).toBe('playing');
    await page.more('Watch it play');
    await page.fill('Speed', 'Flat out');
    await page.wait(5000);
    expect(page.status).toBe('won');
    expect(page.find('button', 'Stop')).toBeUndefined();
    endings.push(page.picture);
  }
  expect(endings[1]).toEqual(endings[0]);
});

test('a second click made while the board is being made is dropped', async () => {
  const worker = heldWorker();
  const page = await openPage('columns=20&rows=10&mines=80&seed=1&noguess=1', worker);
  await page.key('Enter', page.cell(0, 0));
  await page.key('Enter', page.cell(19, 9));
  await worker.release();
  expect(page.cell(0, 0).dataset.state).toBe('open');
  expect(page.cell(19, 9).dataset.state).toBe('covered');
});

test('a reload while a board is made keeps the marks and the mode, and loses nothing', async () => {
  const worker = heldWorker();
  const page = await openPage('preset=intermediate&noguess=1', worker);
  await page.click(15, 15, 'right');
  await page.click(0, 0);
  await page.wait(1000);
  expect(page.find('progressbar')).toBeDefined();

  await page.reload();
  await worker.release();
  expect([page.status, page.minesLeft]).toEqual(['ready', '39']);
  expect(page.get('switch', 'No-guess').checked).toBe(true);
  await page.click(0, 0);
  expect(page.status).toBe('playing');
  expect(await historyOf(page)).toEqual([]);
});
