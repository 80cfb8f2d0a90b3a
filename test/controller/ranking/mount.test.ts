// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { firstValueFrom, Subject } from 'rxjs';
import { expect, test, vi } from 'vitest';
import { mountRanking } from '../../../src/controller/ranking/mount.ts';
import { PRESETS } from '../../../src/model/shared/presets.ts';
import { announceErasure, erasures } from '../../../src/view/ranking/returns.ts';
import { Dialog } from '../../../src/view/shared/dialog.ts';
import { clientOf } from '../../server/support/client.ts';
import { mbf } from '../../model/formats/files.ts';
import { reveal } from '../../support/games.ts';
import {
  beginRanked,
  downloadOf,
  finishRanked,
  historyOf,
  openRanked,
  openScores,
  saveName,
} from '../../support/page-games.ts';
import { fillStorage, storedIn } from '../../support/page-browser.ts';
import { startRanking } from '../../support/page-ranking.ts';
import { openFeature, openPage } from '../../support/page.ts';

const isRanked = (page) => page.get('switch', 'Ranked').checked;
const never = () => new Promise(() => {});

const down = () => Promise.reject(new TypeError('Failed to fetch'));
const sentTo = ({ answered }) => answered.filter(({ url }) => url === 'api/results');

function setOnline(isOnline) {
  vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(isOnline);
  window.dispatchEvent(new Event(isOnline ? 'online' : 'offline'));
}

test('plays on a ticket, fills its tab, and leaves nothing behind', async () => {
  const ranking = startRanking();
  const [tabs, sink] = [[], new Subject()];
  const streams = { onReplayRequest: sink, onDailyRanking: new Subject() };
  const onTab = { next: (tab) => tabs.push(tab) };
  const page = await openFeature((services) => mountRanking({ ...services, ...streams, onTab }), {
    ranking,
  });
  await page.press(page.get('switch', 'Ranked'));
  await page.play(reveal(40));
  expect(page.services.session.game).toMatchObject({ mode: 'ranked', status: 'playing' });

  const dialog = new Dialog('Scores');
  const page$ = tabs[0].page({ ...PRESETS.beginner, noGuess: false }, dialog);
  dialog.bind(page$.subscribe((node) => dialog.body.replaceChildren(node)));
  await page.wait(0);
  expect(page.find('button', 'This week')).toBeDefined();
  await page.key('Escape');
  expect(await page.unmount()).toEqual([]);
});

test('a ranked win is ranked, renamed, paged, erased and watched', async () => {
  const page = await openRanked();
  for (let number = 1; number <= 21; number++) {
    const rival = clientOf('');
    await rival.submit(await rival.play(`Rival ${number}`));
  }
  const rows = () => page.texts('dialog tbody tr');
  const name = '<img src=x> & "Ada"';

  const copy = await beginRanked(page);
  // Every rival took less than a second.
  await page.wait(1000);
  await finishRanked(page, copy);
  await saveName(page, '');
  expect(page.message).toContain('Not ranked yet. A name needs');
  await saveName(page, 'Typo');
  expect(page.message).toContain('Rank 22 of 22; this week 22 of 22.');
  await saveName(page, name);

  await openScores(page, 'Ranking');
  expect(rows()).toHaveLength(21);
  expect(rows().at(-1)).toContain(`22${name} you`);
  expect(page.dialog.textContent).toContain('22 players, your rank is 22, page 1 of 2');
  await page.press('This week');
  expect(page.get('button', 'This week').ariaPressed).toBe('true');
  await page.press('Next');
  expect(rows()).toEqual([expect.stringMatching(/^21Rival 21/), expect.stringMatching(/^22<img/)]);
  expect(document.activeElement).toBe(page.get('button', 'Next'));

  await page.press('Erase my entries…');
  await page.press('Erase them');
  expect(page.dialog.textContent).toContain('Erased 1 result.');
  expect(page.dialog.textContent).toContain('21 players');
  expect(page.message).not.toContain('Rank ');

  await page.press('Watch');
  expect(page.dialog).toBeUndefined();
  expect(page.get('region', 'Replay').textContent).toContain('Rival 1, entry 1');
});

test('the first click does not wait for the network, and the game cannot be paused', async () => {
  const page = await openRanked();
  expect(isRanked(page)).toBe(true);
  expect(page.ranking.answered.filter(({ url }) => url === 'api/tickets')).toHaveLength(2);
  page.ranking.fetch = never;
  await beginRanked(page);
  await page.key('F2');
  await beginRanked(page);
  await page.key('p');
  expect(page.message).toContain('A ranked game cannot be paused.');
  expect(page.status).toBe('playing');
});

test('help says first that it gives up the rank', async () => {
  const page = await openRanked();
  const copy = await beginRanked(page);
  await page.press('Hint');
  await page.press('Make it practice');
  await finishRanked(page, copy);
  expect(page.isPractice).toBe(true);
  expect(page.find('textbox', 'Your name')).toBeUndefined();
  expect(page.message).not.toContain('ranked');
});

test('a game stays ranked through reloads, with the time away on its clock', async () => {
  const page = await openRanked();
  const copy = await beginRanked(page);
  await page.wait(2500);
  await page.reload();
  vi.setSystemTime(Date.now() + 60_000);
  // It was last saved before the minute passed, as when a phone drops the page.
  const stored = { ...localStorage };
  window.addEventListener('pagehide', () => Object.assign(localStorage, stored), { once: true });
  await page.reload();
  expect([page.status, isRanked(page), page.isPractice]).toEqual(['playing', true, false]);
  expect(page.time).toMatch(/^62/);
  expect(page.message).toContain('Its clock has run on');

  await finishRanked(page, copy);
  await saveName(page, 'Ada');
  expect(sentTo(page.ranking)[0].answer.timeMs).toBeGreaterThan(62_500);
});

test('a result is kept through a reload, and counts once', async () => {
  const page = await openRanked();
  const { ranking } = page;
  await finishRanked(page, await beginRanked(page));
  const { fetch } = ranking;
  ranking.fetch = down;
  setOnline(false);
  await saveName(page, 'Patient');
  expect(page.message).toContain('You are offline. Your win is kept');

  // It arrives, but the answer is lost.
  ranking.fetch = (...request) => fetch(...request).then(() => Promise.reject(new Error('Lost.')));
  setOnline(true);
  await page.wait(0);
  expect(ranking.answered.at(-1).answer).toMatchObject({ name: 'Patient' });
  ranking.fetch = fetch;
  await page.reload();
  expect(page.message).toMatch(/Your earlier Beginner win has arrived\. Rank \d/);
  expect(Object.keys(localStorage).join()).not.toContain('unsent');

  await openScores(page, 'Ranking');
  await page.press('Erase my entries…');
  await page.press('Erase them');
  expect(page.dialog.textContent).toContain('Erased 1 result.');
});

test('a win that full storage refused is stored once there is room', async () => {
  const page = await openRanked();
  const copy = await beginRanked(page);
  const makeRoom = fillStorage();
  await finishRanked(page, copy);
  makeRoom();
  await page.wait(5000);
  expect(Object.keys(localStorage).join()).toContain('unsent');
});

test('a first click that gets no ticket goes to an ordinary game', async () => {
  const held = [];
  const page = await openRanked({ fetch: () => new Promise((answer) => held.push(answer)) });
  await page.click(0, 0, 'right');
  await page.click(4, 4);
  expect(held).toHaveLength(1);
  held[0](new Response('<h1>Bad gateway</h1>', { status: 502 }));
  await page.wait(0);

  expect([page.status, page.picture[0][0], isRanked(page)]).toEqual(['playing', 'F', false]);
  expect(page.alert).toMatch(/cannot be reached\. This is an ordinary game/);
  await page.press('Pause');
  expect(page.status).toBe('paused');
});

test('a static host shows nothing of the ranking, and asks nothing of it', async () => {
  const page = await openPage();
  vi.stubGlobal('fetch', vi.fn());
  await page.reload('preset=expert&ranked=1');
  expect(page.alert).toMatch(/This site has no ranking\. .* is an ordinary one/);
  expect(page.find('switch', 'Ranked')).toBeUndefined();
  await page.click(4, 4);
  await page.press('Pause');
  expect([page.status, page.picture.join('').length]).toEqual(['paused', 480]);
  await openScores(page, 'History');
  expect(page.find('tab', 'Ranking')).toBeUndefined();
  expect(fetch).not.toHaveBeenCalled();
});

test('a secret and an unsent result of version 1 still open', async () => {
  const stored = JSON.parse(
    readFileSync('test/controller/ranking/fixtures/ranking-1.json', 'utf8'),
  );
  const fetch = vi.fn(never);
  await openPage('', { stored, ranking: { fetch } });

  const [{ secret }, { ticket, name, record }] = Object.values(stored);
  const [, { headers, body }] = fetch.mock.calls.find(([url]) => url === 'api/results');
  expect(headers.Authorization).toBe(`Bearer ${secret}`);
  expect(JSON.parse(body)).toMatchObject({ ticket, name, record });
});

test('during a ranked game, a bad link changes nothing and a good one sets it aside', async () => {
  const page = await openRanked();
  await beginRanked(page);
  const { picture } = page;

  await page.follow('preset=nonsense');
  expect(page.alert).toContain('Bad link');
  expect([page.picture, isRanked(page)]).toEqual([picture, true]);

  await page.follow('layout=.*.');
  await page.press('Leave it');
  expect([page.picture, isRanked(page)]).toEqual([['###'], false]);
  expect(await historyOf(page)).toEqual([]);
});

test('a board file leaves a ranked game only if the player agrees', async () => {
  const page = await openRanked();
  await beginRanked(page);
  const { picture } = page;

  await page.pickFile('a.mbf', mbf(['.*']));
  await page.press('Cancel');
  expect(page.picture).toEqual(picture);
  await page.pickFile('a.mbf', mbf(['.*']));
  await page.press('Leave it');
  expect(page.picture).toEqual(['##']);
  expect(page.message).toContain('Opened a.mbf, as practice. It has no starting cell');
});

const winRanked = async (page) => finishRanked(page, await beginRanked(page));
const namesSent = ({ ranking }) => sentTo(ranking).flatMap(({ answer }) => answer.name ?? []);
const LEAVINGS = [
  ['F2', (page) => page.key('F2')],
  ['a reload', (page) => page.reload()],
];

test.each(LEAVINGS)('%s sends a win only under a name saved for the ranking', async (_, leave) => {
  const stored = { 'marblesweeper/settings/name': { version: 1, value: 'Alice Private' } };
  const ranking = startRanking();
  const page = Object.assign(await openPage('ranked=1', { ranking, stored }), { ranking });
  await winRanked(page);
  expect(page.message).toContain('Save your name to be ranked.');
  await leave(page);
  expect([namesSent(page), page.field('Your name').value]).toEqual([[], 'Alice Private']);
  await page.fill('Your name', 'Ace');
  await page.press('Send');
  expect(storedIn('games').map(({ name }) => name)).toEqual(['Ace']);

  await winRanked(page);
  expect(page.message).toContain('it will be sent to the ranking as “Ace”');
  await page.fill('Your name', 'Bob');
  expect(page.message).toContain('Save your name to be ranked.');
  await page.fill('Your name', 'Ace');
  await leave(page);
  expect(namesSent(page)).toEqual(['Ace', 'Ace']);

  // The next visit may be the next pupil's.
  await page.reload();
  await winRanked(page);
  await leave(page);
  expect(namesSent(page)).toEqual(['Ace', 'Ace']);
});

test('only the chosen names are erased, with their waiting wins', async () => {
  const page = await openRanked();
  for (const name of ['Ada', 'Bob & co']) {
    await winRanked(page);
    await saveName(page, name);
    await page.key('F2');
  }
  await winRanked(page);
  await openScores(page, 'Ranking');
  await page.press('Erase my entries…');
  expect(page.dialog.textContent).toContain('Ada 1 resultBob & co 2 results');
  expect(page.get('button', 'Erase them').disabled).toBe(true);
  await page.press(page.get('checkbox', /Bob/));
  await page.press('Erase them');
  expect(page.dialog.textContent).toContain('Erased 2 results.');
  expect(page.texts('dialog tbody tr')).toEqual([expect.stringMatching(/^1Ada you/)]);
  await page.key('Escape');
  await page.key('F2');
  expect([namesSent(page), page.find('button', 'Send')]).toEqual([['Ada', 'Bob & co'], undefined]);
});

test.each([...LEAVINGS, ['Save', (page) => page.press('Save')]])(
  'a win on the board that another tab erases is not sent by %s',
  async (_, leave) => {
    const page = await openRanked();
    await winRanked(page);
    await saveName(page, 'Ada');
    await page.key('F2');
    await winRanked(page);
    localStorage.removeItem(Object.keys(localStorage).find((key) => key.includes('unsent')));
    await leave(page);
    expect(namesSent(page)).toEqual(['Ada']);
  },
);

test('an erasure in another tab takes back the name that this one agreed to', async () => {
  const page = await openRanked();
  await winRanked(page);
  await saveName(page, 'Ada');
  await page.key('F2');
  const heard = firstValueFrom(erasures());
  announceErasure();
  await heard;
  await winRanked(page);
  expect(page.message).toContain('Save your name to be ranked.');
  await page.key('F2');
  expect(namesSent(page)).toEqual(['Ada']);
});

test('a name that is only typed goes to the local scores, and a retry is not ranked', async () => {
  const page = await openRanked();
  await winRanked(page);
  await page.fill('Your name', 'Hasty');
  await page.key('F2');
  expect([namesSent(page), page.field('Your name').value]).toEqual([[], 'Hasty']);
  await openScores(page);
  expect(page.dialog.textContent).toContain('Hasty');
  await page.key('Escape');

  await beginRanked(page);
  await page.more('Retry same mines');
  await page.press('Retry as practice');
  expect(isRanked(page)).toBe(false);
});

test('a backup leaves out a running ranked game, whose prompt outlasts a replay', async () => {
  const page = await openRanked();
  const copy = await beginRanked(page);
  await openScores(page, 'Backup');
  expect(JSON.parse(await downloadOf(page, 'Export backup')).inProgress).toEqual([]);
  await page.key('Escape');

  await finishRanked(page, copy);
  await page.press('Watch');
  await page.press('Stop watching');
  expect(page.message).toContain('Save your name to be ranked.');
  await page.key('F2');
  expect(page.texts('#notes')[0]).toContain('needs a name to be ranked');
});

test.each([
  ['Send', 1],
  ['Do not rank', 0],
])('a win without a name outlasts reloads, until "%s"', async (answer, sent) => {
  const page = await openRanked();
  await finishRanked(page, await beginRanked(page));
  await page.reload();
  await page.reload();
  await page.press('Send');
  expect(page.message).toContain('A name needs');
  await page.fill('Your name', 'Late');
  await page.press(answer);
  expect(sentTo(page.ranking)).toHaveLength(sent);
  expect(page.message.includes('has arrived. Rank 1 of 1')).toBe(sent === 1);
  await page.reload();
  expect(page.find('button', 'Send')).toBeUndefined();
});

test.each(['this', 'another'])('a waiting win that %s tab erases is never sent', async (tab) => {
  const page = await openRanked();
  const { ranking } = page;
  const { fetch } = ranking;
  await finishRanked(page, await beginRanked(page));
  ranking.fetch = (url, options) => (options.method === 'POST' ? down() : fetch(url, options));
  await saveName(page, 'Shy');
  expect(page.message).toContain('is kept');
  if (tab === 'this') {
    await openScores(page, 'Ranking');
    await page.press('Erase my entries…');
    await page.press('Erase them');
  } else {
    localStorage.removeItem(Object.keys(localStorage).find((key) => key.includes('unsent')));
  }
  ranking.fetch = fetch;
  await page.wait(60_000);
  expect(page.message).not.toContain('is kept');
  await page.reload();
  expect(sentTo(ranking).filter(({ answer }) => answer.name)).toEqual([]);
});

test('after an outage the warnings go, and games are ranked again', async () => {
  const ranking = startRanking();
  const { fetch } = ranking;
  ranking.fetch = down;
  const page = await openRanked(ranking);
  expect(page.alert).toMatch(/cannot be reached\. For now/);
  await page.click(4, 4);
  expect([page.status, isRanked(page)]).toEqual(['playing', false]);
  expect(page.alert).toContain('This is an ordinary game');

  await page.key('F2');
  expect(isRanked(page)).toBe(true);
  expect(page.alert).toMatch(/cannot be reached\. For now/);
  ranking.fetch = fetch;
  await page.wait(5000);
  expect(page.alert).toBe('');
  await beginRanked(page);
  expect(isRanked(page)).toBe(true);
});

test('a click that waits on a hanging server says so, and is played', async () => {
  const page = await openRanked({ fetch: never });
  await page.wait(3000);
  await page.click(4, 4);
  await page.wait(500);
  expect(page.message).toContain('Waiting for the ranking');
  await page.wait(3500);
  expect([page.status, isRanked(page)]).toEqual(['playing', false]);
  expect(page.message).not.toContain('Waiting');
});

test('with the Wi-Fi off, a server that answers still ranks, and the rank is kept fresh', async () => {
  const page = await openRanked();
  setOnline(false);
  await page.reload();
  expect(isRanked(page)).toBe(true);
  await finishRanked(page, await beginRanked(page));
  await saveName(page, 'Local');
  expect(page.message).toContain('Rank 1 of 1');

  const rival = clientOf('');
  const game = await rival.play('Rival');
  await page.wait(1000);
  await rival.submit(game);
  await openScores(page, 'Ranking');
  await page.key('Escape');
  expect(page.message).toContain('Rank 2 of 2; this week 2 of 2');
});

test('a win waits for a server whose clock is wrong, under a name of 40 emoji', async () => {
  const page = await openRanked();
  await finishRanked(page, await beginRanked(page));
  page.ranking.clock.aheadMs = 8 * 24 * 60 * 60 * 1000;
  await saveName(page, '💣'.repeat(41));
  expect(page.message).toMatch(/server's clock.*Your win is kept/);
  page.ranking.clock.aheadMs = 0;
  await page.wait(2000);
  expect(page.ranking.answered.at(-1).answer).toMatchObject({ name: '💣'.repeat(40) });
});
