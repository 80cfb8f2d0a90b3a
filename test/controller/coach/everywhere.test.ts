// @vitest-environment happy-dom
// The coach beside the other features: in replays, on positions, and on shared boards.
import { fireEvent } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { writeJson } from '../../../src/model/formats/json.ts';
import { writeShareCode } from '../../../src/model/formats/share-code.ts';
import { recordOf } from '../../model/replay/games.ts';
import { openPage } from '../../support/page.ts';

const ONE_TWO_ONE = ['*.*', '...', '...'];

async function startRealGame() {
  const page = await openPage('preset=expert');
  await page.click(4, 4);
  return page;
}

async function watch(page, layout, moves) {
  await page.pickFile('game.json', writeJson(recordOf(layout, moves)));
  await page.press('Pause');
}

test('a replay gets hints and chances, and the waiting game still counts', async () => {
  const page = await startRealGame();
  await watch(page, ONE_TWO_ONE, 'reveal 7 0, reveal 1 900');
  await page.fill('Timeline', '100');
  await page.more('Chances');
  expect(page.values('data-chance')).toEqual(['100', '0', '100']);
  await page.press('Hint');
  await page.press('Hint');
  expect(page.message).toContain('Look at this 1-2-1.');
  await page.press('Previous move');
  expect(page.values('data-hint')).toEqual([]);

  await page.press('Stop watching');
  await page.press('Resume');
  expect([page.isPractice, page.values('data-chance')]).toEqual([false, []]);
});

test('a finding opens its proof, and can be tried again', async () => {
  const page = await openPage('preset=beginner');
  await watch(page, ONE_TWO_ONE, 'reveal 7 0, reveal 0 12000');
  await page.press(page.get('button', /^Stall.*12\.0 s, with a safe move \(1-2-1\)/));
  expect(page.cell(1, 0).dataset.hint).toBe('safe');
  await page.press(page.get('button', /^Provable mine/));
  expect(page.message).toContain('That was a provable mine.');
  expect(page.values('data-answer')).toEqual(['mine']);

  await page.press('Try it again');
  expect(page.all('.replay, [data-hint]')).toEqual([]);
  await page.click(1, 0);
  expect(page.status).toBe('won');
});

test('playing from the start of a replay keeps its starting cell', async () => {
  const page = await openPage('preset=beginner');
  await watch(page, ONE_TWO_ONE, 'reveal 7 0, reveal 1 900');
  await page.fill('Timeline', '0');
  await page.press('Play from here');
  expect(page.picture).toEqual(['###', '121', '000']);
});

test('a position opens with its chances, and gives the game back', async () => {
  const page = await startRealGame();
  const { picture } = page;
  await page.pickFile('a.mine', '3x2x2\nHFH\n121\n');
  expect(page.picture).toEqual(['#F#', '121']);
  expect(page.values('data-chance')).toEqual(['100', '0', '100']);
  await page.press('Hint');
  expect(page.message).toContain('under a wrong flag');

  fireEvent.paste(document.body, { clipboardData: { getData: () => '2x2x1\nHH\n11', files: [] } });
  await page.wait(0);
  expect(page.values('data-chance')).toEqual(['50', '50']);
  await page.press('Hint');
  expect(page.message).toContain('The best guess');
  await page.press('Close position');
  await page.press('Resume');
  expect([page.picture, page.isPractice, page.values('data-chance')]).toEqual([picture, false, []]);
});

test('a position that contradicts itself says where, and changes nothing', async () => {
  const page = await startRealGame();
  await page.pickFile('a.mine', '4x2x2\nH1HH\nHHH7\n');
  expect(page.alert).toMatch(/^Cannot open a\.mine\..*the 7 at row 2, column 4/);
  expect(page.status).toBe('playing');
});

test('a shared board says what it is, and its clock waits for the first move', async () => {
  const page = await openPage(`board=${writeShareCode({ layout: ONE_TWO_ONE, start: 7 })}`);
  await page.wait(5000);
  expect(page.message).toContain('A shared board that needs no guess');
  expect([page.time, page.picture]).toEqual(['0', ['###', '121', '000']]);
  await page.click(0, 0, 'right');
  await page.wait(2000);
  expect(page.time).toBe('2');

  await page.follow(`board=${writeShareCode({ layout: ['*..', '...'], start: 2 })}`);
  expect(page.message).toContain('A shared board, as practice.');
});
