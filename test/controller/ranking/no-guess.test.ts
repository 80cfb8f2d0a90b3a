// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { PRESETS } from '../../../src/model/shared/presets.ts';
import { Game } from '../../../src/model/game.ts';
import { STILL } from '../../../src/model/records/replay.ts';
import { rankedNoGuessLayout } from '../../../src/model/solver/ranked-board.ts';
import {
  finishRanked,
  historyOf,
  openRanked,
  openScores,
  saveName,
} from '../../support/page-games.ts';
import { startRanking } from '../../support/page-ranking.ts';
import { openPage } from '../../support/page.ts';

const switches = (page) => ['No-guess', 'Ranked'].map((name) => page.get('switch', name).checked);
const flip = (page, name) => page.press(page.get('switch', name));

test('each switch leaves the other as it is', async () => {
  const page = await openRanked();
  const seen = [];
  for (const name of ['No-guess', 'Ranked', 'Ranked', 'No-guess']) {
    await flip(page, name);
    seen.push(switches(page).map(Number).join(''));
  }
  expect(seen).toEqual(['11', '10', '11', '01']);
});

test('a win is on the board of its ticket, lasts a reload, and joins the no-guess times', async () => {
  const ranking = startRanking();
  const page = await openPage('preset=beginner&noguess=1&ranked=1', { ranking });
  await page.click(4, 4);
  const { seed } = ranking.answered.find(({ url }) => url === 'api/tickets').answer;
  const copy = Game.fromLayout(rankedNoGuessLayout(PRESETS.beginner, 40, seed), STILL);
  copy.play({ kind: 'reveal', cell: 40 });
  await page.reload();
  await page.key('p');
  expect([page.status, ...switches(page)]).toEqual(['playing', true, true]);

  await finishRanked(page, copy);
  await saveName(page, 'Ada');
  expect(page.message).toContain('Rank 1 of 1; this week 1 of 1.');
  expect(await historyOf(page)).toEqual([expect.stringContaining('ranked')]);
  await openScores(page, 'Ranking');
  expect(page.get('table', 'Ranking: Beginner, no-guess, All time').textContent).toContain('Ada');
  await page.key('Escape');
  await flip(page, 'No-guess');
  await openScores(page, 'Ranking');
  expect(page.dialog.textContent).toContain('No times yet');
});

test('without a ticket, the game is still a no-guess one', async () => {
  const ranking = { ...startRanking(), fetch: () => Promise.reject(new TypeError('Failed')) };
  const page = await openPage('preset=expert&noguess=1&ranked=1', { ranking });
  await page.click(4, 4);
  expect([page.status, ...switches(page)]).toEqual(['playing', true, false]);
  await page.key('F2');
  expect(switches(page)).toEqual([true, true]);
});
