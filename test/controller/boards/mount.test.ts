// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { mountBoards } from '../../../src/controller/boards/mount.ts';
import { reveal } from '../../support/games.ts';
import { openFeature, openPage } from '../../support/page.ts';

test('starts a preset, offers a retry and other boards, and leaves nothing behind', async () => {
  const page = await openFeature(mountBoards);
  await page.press('Intermediate');
  expect(page.minesLeft).toBe('40');
  await page.follow('layout=.*.');
  await page.play(reveal(1));
  expect(page.find('button', 'Retry same mines')).toBeDefined();
  await page.press('Other boards');
  expect(page.find('button', /Fifty-fifty/)).toBeDefined();
  expect(await page.unmount()).toEqual([]);
});

test('a seed gives the same mines again', async () => {
  const page = await openPage();
  const pictures = [];
  for (const seed of [7, 7, 8]) {
    await page.follow(`preset=intermediate&seed=${seed}`);
    await page.click(8, 8);
    pictures.push(page.picture);
  }
  expect(pictures[1]).toEqual(pictures[0]);
  expect(pictures[2]).not.toEqual(pictures[0]);
});

test('a seed survives a reload before the first click, and a link closes a lesson', async () => {
  const page = await openPage('preset=intermediate&seed=7');
  await page.click(8, 8);
  const { picture } = page;

  await page.follow('lesson=win');
  expect(page.dialog).toBeDefined();
  await page.follow('preset=intermediate&seed=7');
  expect(page.dialog).toBeUndefined();
  await page.reload();
  await page.click(8, 8);
  expect(page.picture).toEqual(picture);
});

test('nothing in the page tells a covered mine from a covered safe cell', async () => {
  const page = await openPage('layout=*...*.-....*.-....*.');
  await page.click(1, 1);
  expect(page.cell(4, 2).outerHTML).toBe(page.cell(5, 2).outerHTML.replace('"6"', '"5"'));
});

test('retry gives the same mines, and the hundredth game plays as the first', async () => {
  const page = await openPage('layout=.*.');
  await page.click(1, 0);
  for (let round = 0; round < 98; round++) {
    document.querySelector('#retry').click();
    page.cell(round % 3, 0).click();
  }
  await page.press('Retry same mines');
  expect(page.picture).toEqual(['###']);
  expect(page.message).not.toContain('You');
  await page.click(0, 0, 'right');
  expect(page.picture).toEqual(['F##']);
  await page.click(2, 0);
  expect([page.picture, page.status]).toEqual([['F#1'], 'playing']);
});

test('Retry opens a no-guess board at its starting cell, each time', async () => {
  const page = await openPage('preset=intermediate&seed=7&noguess=1');
  await page.click(0, 0, 'right');
  await page.click(0, 0);
  await page.click(8, 8);
  expect(page.status).toBe('playing');
  const [top, ...rest] = page.picture;
  for (let retries = 0; retries < 2; retries++) {
    await page.more('Retry same mines');
    expect(page.picture).toEqual([top.replace('F', '#'), ...rest]);
  }
});

test('Retry opens a shared board at its starting cell, after an undo or a reload too', async () => {
  const page = await openPage('id=3x1:0,0,u4');
  expect(page.picture).toEqual(['1##']);
  await page.click(1, 0);
  await page.press('Retry same mines');
  expect(page.picture).toEqual(['1##']);

  await page.click(1, 0);
  await page.press('Undo');
  expect(page.status).toBe('playing');
  await page.more('Retry same mines');
  expect(page.picture).toEqual(['1##']);

  await page.reload();
  expect(page.status).toBe('paused');
  await page.more('Retry same mines');
  expect(page.picture).toEqual(['1##']);
});
