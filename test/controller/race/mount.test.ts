// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { mountRace } from '../../../src/controller/race/mount.ts';
import { writeJson } from '../../../src/model/formats/json.ts';
import { fieldOf } from '../../../src/model/minefield.ts';
import { replay } from '../../../src/model/records/replay.ts';
import { dailyBoard } from '../../../src/model/solver/daily-board.ts';
import {
  beginRanked,
  finishRanked,
  openRanked,
  saveName,
  openCounted,
  openScores,
  start,
  STARTED,
  win,
} from '../../support/page-games.ts';
import { openFeature, openPage } from '../../support/page.ts';
import { openBoard } from '../../../src/controller/services/practice.ts';

// Five 3BV: the opening on the left, and four lone cells.
const LAYOUT = ['..*.*.*.*.'];
const fileOf = (layout, times) => {
  const moves = times.map(([cell, at]) => ({ kind: 'reveal', cell, at }));
  return writeJson(replay({ ...fieldOf(layout), layout, moves }).record);
};
const winBy = (cells) => cells.map((cell, index) => [cell, index * 2000]);
const WIN = winBy([0, 3, 5, 7, 9]);
const bars = (page) =>
  page.all('.race [role=meter]').map((bar) => Number(bar.getAttribute('aria-valuenow')));
const caption = (page) => page.texts('.race-chart figcaption').join().replaceAll('\u00a0', ' ');

async function openRace(layout = LAYOUT, win = WIN) {
  const page = await openPage();
  await page.pickFile('friend.json', fileOf(layout, win));
  await page.press('Race it');
  return page;
}

test('a replay is raced from its opening, on your clock, through a pause and a reload', async () => {
  const page = await openRace();
  expect(page.message).toContain('Your rival starts with your first move.');
  await page.wait(9000);
  expect([page.picture, page.isPractice, bars(page)]).toEqual([['01########'], true, [20, 20]]);
  await page.click(9, 0);
  await page.wait(4100);
  expect([page.picture, bars(page)]).toEqual([['01#######1'], [40, 60]]);
  await page.press('Pause');
  await page.wait(9000);
  await page.reload();
  expect(bars(page)).toEqual([40, 60]);
  await page.press('Resume');
  await page.wait(900);
  for (const column of [7, 5, 3]) await page.click(column, 0);
  expect(page.message).toContain('You beat 8.000 s by 3.000 s.');
  expect(caption(page)).toBe('By quarter: level, lost 1.0 s, gained 2.0 s, gained 2.0 s.');
  await page.press('Retry same mines');
  expect([bars(page), caption(page)]).toEqual([[20, 20], '']);
  await page.press('New game');
  expect(bars(page)).toEqual([]);
});

test('the bars do not tell the board’s 3BV', async () => {
  const page = await openRace();
  expect(page.all('.race')[0].outerHTML).not.toMatch(/\b5\b/);
});

test('a loss says how the race stood', async () => {
  const page = await openRace();
  for (const column of [3, 4]) await page.click(column, 0);
  expect(page.message).toMatch(/At 2 of 5 3BV you were (1\.99\d|2\.00\d) s ahead/);
});

test.each([
  ['borders a covered opening', '..*.*...', [0, 3, 7], 3],
  ['does not', '..*.*..*', [0, 3, 5, 6], 4],
])('your bar gives no hint: it counts a number that %s', async (_, layout, cells, bbbv) => {
  const page = await openRace([layout], winBy(cells));
  await page.click(5, 0);
  expect(bars(page)[0]).toBe(Math.floor(200 / bbbv));
});

test.each([
  ['the opening that takes a number in', 7, 66],
  ['a loss', 2, 33],
])('your bar is exact after %s', async (_, column, percent) => {
  const page = await openRace(['..*.*...'], winBy([0, 3, 7]));
  await page.click(5, 0);
  await page.click(column, 0);
  expect(bars(page)[0]).toBe(percent);
});

test('only a win can be raced', async () => {
  const page = await openPage();
  await page.pickFile('friend.json', fileOf(LAYOUT, WIN.slice(0, 3)));
  expect([page.find('button', 'Play from here'), page.find('button', 'Race it')]).toEqual([
    expect.anything(),
    undefined,
  ]);
});

test('a shared win is a race, and its time alone is only a time to beat', async () => {
  const page = await openPage();
  await page.pickFile('friend.json', fileOf(LAYOUT, WIN));
  await page.press('Share');
  const link = new URL(page.field('Link to this board').value).hash.slice(1);
  await page.reload(link);
  await page.click(3, 0);
  await page.wait(6100);
  expect(bars(page)).toEqual([40, 80]);
  await page.follow(link.slice(0, -3));
  expect([page.alert, bars(page)]).toEqual([expect.stringContaining('cut off'), [40, 80]]);
  await page.follow(link.replace(/&beat.*/, '&beat=500'));
  expect([bars(page), page.texts('.to-beat')]).toEqual([[], ['Time to beat: 0.500 s']]);
});

test('a friend’s link is a race when it is pasted, too', async () => {
  const link = (beat) => `https://example.org/#layout=${LAYOUT}&beat=${beat}&pace=1.00zz.2`;
  const page = await openPage();
  await page.more('Other boards');
  await page.fill('Game ID or link', link(1000));
  await page.press('Start');
  expect([bars(page), page.texts('.to-beat')]).toEqual([[0, 0], ['Time to beat: 1.000 s']]);
  await page.pickFile('link.txt', `${link(2000)}\n`);
  expect([bars(page), page.texts('.to-beat')]).toEqual([[0, 0], ['Time to beat: 2.000 s']]);
});

test('your best is raced from Scores, without being shown first', async () => {
  const page = await openCounted();
  await start(page);
  await page.wait(3000);
  await win(page);
  await openScores(page);
  await page.press('Race it');
  expect([page.dialog, page.picture, page.isPractice]).toEqual([undefined, STARTED, true]);
  expect([bars(page), page.texts('.to-beat')]).toEqual([[50, 50], ['Time to beat: 3.000 s']]);
});

test('a ranking’s entry is raced, as practice', async () => {
  const page = await openRanked();
  const copy = await beginRanked(page);
  const { picture } = page;
  await finishRanked(page, copy);
  await saveName(page, 'Ada');
  await openScores(page, 'Ranking');
  await page.press('Race it');
  expect([page.picture, page.isPractice]).toEqual([picture, true]);
  expect(bars(page)).toEqual([expect.any(Number), bars(page)[0]]);
});

test('a race on today’s board is the first attempt, against the rival chosen last', async () => {
  const { layout, start } = dailyBoard('2024-01-01');
  const safe = [...layout.join('')].flatMap((each, cell) => (each === '.' ? [[cell, 7000]] : []));
  const page = await openPage();
  vi.setSystemTime(new Date(2024, 0, 1, 12));
  await page.follow('daily&beat=1000&pace=1.00zz.2');
  await page.reload();
  expect(bars(page)).toEqual([0, 0]);
  await page.press('New game');
  await page.pickFile('friend.json', fileOf(layout, [[start, 0], ...safe]));
  await page.press('Race it');
  expect([page.status, page.texts('.daily-tag, .to-beat'), bars(page)]).toEqual([
    'ready',
    ['Time to beat: 7.000 s', 'Daily'],
    [0, 0],
  ]);
});

test('unmounting leaves nothing behind', async () => {
  const page = await openFeature(mountRace);
  const rival = { beatMs: 8000, pace: '1.00zz.2' };
  openBoard({ layout: LAYOUT, start: 0 }, rival, page.services).subscribe();
  await page.play({ kind: 'reveal', cell: 3 });
  expect(bars(page)).toEqual([40, 20]);
  expect(await page.unmount()).toEqual([]);
});
