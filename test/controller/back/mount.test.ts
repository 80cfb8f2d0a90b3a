// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { mountBack } from '../../../src/controller/back/mount.ts';
import { Messages } from '../../../src/view/shared/messages.ts';
import { gameOn, reveal } from '../../support/games.ts';
import { storedIn } from '../../support/page-browser.ts';
import { beginRanked, finishRanked, FRESH, historyOf, lose } from '../../support/page-games.ts';
import { openCounted, openRanked, start, STARTED, win } from '../../support/page-games.ts';
import { openFeature, openPage } from '../../support/page.ts';

const BACK = 'Back to my game';
const outcomes = () => storedIn('games').map(({ outcome }) => outcome);

async function expectBack(page) {
  await page.press(BACK);
  await page.press('Resume');
  expect([page.picture, page.isPractice]).toEqual([STARTED, false]);
}

const SET_ASIDE = {
  'a link': (page) => page.follow('layout=.*.*.'),
  'a link that loads the page': (page) => page.reload('layout=.*.*.'),
  'a link in a new tab': (page) => (sessionStorage.clear(), page.reload('layout=.*.*.')),
  'a board file': (page) => page.pickFile('board.mbf', Uint8Array.of(5, 1, 0, 2, 1, 0, 3, 0)),
};

test.each(Object.keys(SET_ASIDE))('%s sets the game aside, through a reload', async (route) => {
  const page = await openCounted();
  await start(page);
  await page.wait(3000);
  await SET_ASIDE[route](page);
  await page.click(0, 0);
  await page.wait(5000);
  await page.reload();
  await page.press('Resume');
  expect(page.picture).toEqual(['1####']);
  await expectBack(page);
  expect([page.time, outcomes()]).toEqual(['3', []]);
});

test('a replay and "Play from here" leave a win streak alone', async () => {
  const page = await openCounted();
  await start(page);
  await win(page);
  await page.follow('columns=5&rows=3&mines=4');
  await start(page);
  const picture = page.picture;
  for (const button of [BACK, 'Play from here']) {
    await page.press('Scores');
    await page.press(page.get('tab', 'History'));
    await page.press(page.all('dialog tbody button')[0]);
    await page.press(button);
  }
  await page.press(BACK);
  await page.press('Resume');
  expect([page.picture, page.isPractice, page.find('button', BACK)]).toEqual([
    picture,
    false,
    undefined,
  ]);
  expect(await historyOf(page)).not.toContain('Abandoned');
});

test.each(['New game', 'Beginner', 'No-guess'])(
  '%s can be undone until the first reveal',
  async (name) => {
    const page = await openCounted();
    const leave = () => page.press(page.find('button', name) ?? page.field(name));
    await start(page);
    await leave();
    await page.click(0, 0, 'right');
    await page.reload();
    await expectBack(page);
    expect([page.field('No-guess').checked, outcomes()]).toEqual([false, []]);

    await page.press('New game');
    await page.press('New game');
    expect([page.picture, outcomes()]).toEqual([FRESH, []]);
    await start(page);
    expect([page.find('button', BACK), outcomes()]).toEqual([undefined, ['abandoned']]);
  },
);

test('a run of practice boards leads back to the first game', async () => {
  const page = await openCounted();
  await start(page);
  for (const layout of ['.*.*.', '.*.*..']) {
    await page.follow(`layout=${layout}`);
    await page.click(0, 0);
  }
  await expectBack(page);
  expect(page.find('button', BACK)).toBeUndefined();
});

test('two games that count take turns, and neither is lost', async () => {
  const page = await openCounted();
  await start(page);
  await page.follow('columns=5&rows=3&mines=4');
  await page.click(4, 2);
  await expectBack(page);
  await lose(page);
  await page.press(BACK);
  await page.press('Resume');
  await page.click(4, 0);
  expect(outcomes()).toEqual(['lost', 'won']);
});

test('Retry in mid-game asks, since it could show the mines and so makes the game practice', async () => {
  const page = await openCounted();
  await start(page);
  await page.more('Retry same mines');
  await page.press('Cancel');
  expect([page.picture, page.status, page.isPractice]).toEqual([STARTED, 'playing', false]);
  await page.more('Retry same mines');
  await page.press('Retry as practice');
  await page.press(BACK);
  expect([page.status, page.isPractice]).toEqual(['paused', true]);
});

test('a board that no-guess cannot have is refused, and the game goes on', async () => {
  const page = await openPage('preset=beginner&noguess=1');
  await page.click(4, 4);
  await page.press('Other boards');
  await page.press(/Fifty-fifty/);
  expect(page.dialog.textContent).toContain('40 %');
  await page.key('Escape');
  expect(page.status).toBe('playing');
  await page.follow('columns=9&rows=9&mines=33&noguess=1');
  expect([page.status, page.alert]).toEqual(['playing', expect.stringContaining('32 on a 9 × 9')]);
  await page.reload();
  expect([page.status, page.field('No-guess').checked]).toEqual(['paused', true]);
});

test.each([
  ['a link', (page) => page.follow('layout=.*.')],
  ['a preset', (page) => page.press('Expert')],
  ['No-guess', (page) => page.press(page.field('No-guess'))],
  ['Ranked', (page) => page.press(page.field('Ranked'))],
  ['Retry same mines', (page) => page.more('Retry same mines')],
  [
    'a finger on New game',
    (page) => (vi.stubGlobal('matchMedia', () => ({ matches: true })), page.press('New game')),
  ],
])('%s asks before it leaves a ranked game', async (_, leave) => {
  const page = await openRanked();
  await beginRanked(page);
  await leave(page);
  await page.press('Cancel');
  const switches = ['Ranked', 'No-guess'].map((name) => page.field(name).checked);
  expect([page.status, switches]).toEqual(['playing', [true, false]]);
});

test('a ranked game comes back with its rank, and its clock has run on', async () => {
  const page = await openRanked();
  const copy = await beginRanked(page);
  await page.follow('layout=.*.');
  await page.press('Leave it');
  await page.wait(4000);
  await page.press(BACK);
  expect([page.time, page.field('Ranked').checked]).toEqual(['4', true]);
  await finishRanked(page, copy);
  await page.fill('Your name', 'Ada');
  await page.key('Enter');
  expect(page.ranking.answered.at(-1).answer).toMatchObject({ all: { rank: 1 } });
});

test('a scene sets the game aside until the player goes back, and nothing is left behind', async () => {
  const page = await openFeature(mountBack, { layout: '.*.' });
  const { games, stage, session } = page.services;
  await page.play(reveal(0));
  const shown = stage.show(gameOn('..*'));
  shown.add(games.cover(() => shown.unsubscribe()));
  expect([stage.isLive, session.game.status]).toEqual([false, 'paused']);
  await page.press(BACK);
  expect([stage.isLive, page.find('button', BACK)]).toEqual([true, undefined]);
  await page.press('New game');
  expect(await page.unmount()).toEqual([]);
});

test('a scene over a ranked game asks for no pause, and so none is refused', async () => {
  const page = await openRanked();
  await beginRanked(page);
  const say = vi.spyOn(Messages.prototype, 'say');
  await page.follow('tutorial');
  await page.press('Leave it');
  await page.press(BACK);
  expect(say).not.toHaveBeenCalledWith('A ranked game cannot be paused.');
  await page.press('Pause');
  expect(say).toHaveBeenCalledWith('A ranked game cannot be paused.');
  say.mockRestore();
});
