// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { dailyBoard } from '../../../src/model/solver/daily-board.ts';
import { clientOf } from '../../server/support/client.ts';
import { saveName } from '../../support/page-games.ts';
import { startRanking } from '../../support/page-ranking.ts';
import { openPage } from '../../support/page.ts';
import { wonDaily } from '../../support/ranked.ts';

const [YESTERDAY, TODAY] = ['2023-12-31', '2024-01-01'];
const click = (page, cell) => page.click(cell % 18, Math.floor(cell / 18));
const sent = ({ answered }) => answered.filter(({ url }) => url === 'api/results').length;
const leaders = (page) => page.texts('.leaders li');

async function open(ranking, stored) {
  const page = await openPage('', { ranking, stored });
  vi.setSystemTime(new Date(2024, 0, 1, 12));
  if (ranking)
    for (const date of [YESTERDAY, TODAY]) await clientOf('').submit(wonDaily(date, 'Bo', 30_000));
  return page;
}

async function play(page, date, outcome) {
  const { layout, start } = dailyBoard(date);
  await page.follow(`daily=${date}`);
  await click(page, start);
  await page.wait(40_000);
  const [mines, cells] = [layout.join(''), page.all('[role=gridcell]')];
  if (outcome === 'lost') return click(page, mines.indexOf('*'));
  // The page need not settle between these clicks.
  await Promise.all(
    cells.map((cell, at) => mines[at] === '.' && cell.dataset.state !== 'open' && click(page, at)),
  );
  expect(page.status).toBe('won');
}

async function canWatch(page, date) {
  await page.follow('calendar');
  const day = page.dialog.querySelector('[type=date]');
  day.value = date;
  day.dispatchEvent(new Event('change'));
  await page.wait(0);
  expect(page.get('table', `Ranking: Daily board, ${date}`).textContent).toContain('Bo');
  expect(page.dialog.textContent).toContain('cannot prove');
  const isOpen = page.find('button', 'Watch') !== undefined;
  await page.key('Escape');
  return isOpen;
}

test('a first win is published at Save, and a second go is not offered', async () => {
  const ranking = startRanking();
  const page = await open(ranking);
  await play(page, TODAY, 'won');
  expect(leaders(page)).toEqual(['1. Bo 30.000 s', '1 player']);
  expect([sent(ranking), page.message]).toEqual([2, expect.stringContaining('to publish')]);
  await saveName(page, 'Ada');
  expect(page.message).toContain('Rank 2 of 2.');
  expect(leaders(page)).toEqual(['1. Bo 30.000 s', '2. Ada 40.000 s', '2 players']);
  expect(page.find('button', 'Saved')).toBeDefined();

  await play(page, TODAY, 'won');
  expect([leaders(page).length, page.find('textbox', 'Your name')]).toEqual([3, undefined]);
});

test('a win that is left is never sent unasked, even under a name that was agreed', async () => {
  const ranking = startRanking();
  const page = await open(ranking);
  await play(page, TODAY, 'won');
  await page.fill('Your name', 'Ada');
  await page.key('F2');
  await page.reload();
  expect(sent(ranking)).toBe(2);
  expect(page.get('form', 'A win without a name').textContent).toContain(`daily win of ${TODAY}`);
  await page.press('Send');
  expect(page.message).toContain('Rank 2 of 2.');

  vi.setSystemTime(new Date(2024, 0, 2, 12));
  await play(page, '2024-01-02', 'won');
  await page.key('F2');
  await page.press('Do not rank');
  expect(sent(ranking)).toBe(3);
});

test('the replays of a day open once it has been played to an end, as practice too', async () => {
  const page = await open(startRanking());
  expect([await canWatch(page, TODAY), await canWatch(page, YESTERDAY)]).toEqual([false, false]);
  await play(page, YESTERDAY, 'lost');
  await page.follow('daily');
  await click(page, dailyBoard(TODAY).start);
  await page.reload();
  expect([await canWatch(page, TODAY), await canWatch(page, YESTERDAY)]).toEqual([false, true]);

  await page.press('Resume');
  await click(page, dailyBoard(TODAY).layout.join('').indexOf('*'));
  expect([leaders(page).length, page.find('textbox', 'Your name')]).toEqual([2, undefined]);
  await page.follow('calendar');
  await page.press('Watch');
  expect(page.get('region', 'Replay').textContent).toContain('Bo, entry 2');
});

test('a stored note of a practised day, in version 1, opens its replays', async () => {
  const note = { version: 1, savedAt: 1, value: true };
  const page = await open(startRanking(), {
    [`marblesweeper/progress/daily/practised/${YESTERDAY}`]: note,
  });
  expect(await canWatch(page, YESTERDAY)).toBe(true);
});

test('a static host shows none of it', async () => {
  const page = await open();
  await play(page, TODAY, 'won');
  expect([leaders(page), page.find('textbox', 'Your name')]).toEqual([[], undefined]);
  await page.follow('calendar');
  expect(page.dialog.textContent).not.toMatch(/rank/i);
});
