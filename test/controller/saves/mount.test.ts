// @vitest-environment happy-dom
import { Subject } from 'rxjs';
import { expect, test } from 'vitest';
import { mountSaves } from '../../../src/controller/saves/mount.ts';
import { fixture, savedGameWith } from '../../model/records/samples.ts';
import { mark, reveal } from '../../support/games.ts';
import { storedIn } from '../../support/page-browser.ts';
import { FRESH, historyOf, lose, openCounted, start, STARTED } from '../../support/page-games.ts';
import { openFeature, openPage } from '../../support/page.ts';

const withSaved = (saved) => ({
  stored: { [`marblesweeper/drafts/${saved.id}/${saved.page}`]: saved },
});

test('moves a won game to the history, saves the next, and leaves nothing behind', async () => {
  const page = await openFeature(
    (services) => mountSaves({ ...services, onResumed: new Subject() }),
    { layout: '..*' },
  );
  await page.play(reveal(0));
  expect(storedIn('games')).toMatchObject([{ outcome: 'won' }]);
  await page.press('New game');
  await page.play(mark(0));
  expect(storedIn('drafts')).toMatchObject([{ record: { moves: [mark(0)] } }]);
  expect(await page.unmount()).toEqual([]);
});

test('in localStorage, a reload keeps every move, and does not revive a lost game', async () => {
  const page = await openCounted();
  await page.click(1, 0, 'right');
  await page.reload();
  expect(page.picture).toEqual(['#F##', '####', '####']);
  await start(page);
  await page.reload();
  await page.press('Resume');
  expect(page.picture).toEqual(['#F##', '2321', '0000']);
  await lose(page);
  await page.reload();
  expect(page.picture).toEqual(FRESH);
  expect(await historyOf(page)).toEqual(['Lost']);
});

test('a stored game of version 1 resumes at its exact time', async () => {
  const page = await openPage('', withSaved(JSON.parse(fixture('saved-game-1'))));
  expect([page.status, page.time]).toEqual(['paused', '7']);
  await page.press('New game');
  await page.click(0, 0);
  expect(storedIn('games').slice(0, 1)).toMatchObject([{ outcome: 'abandoned', timeMs: 7300 }]);
});

test('a ranked game that was saved without its ticket comes back as practice, and says so', async () => {
  const saved = savedGameWith({ state: 'left', outcome: 'abandoned', record: { mode: 'ranked' } });
  const page = await openPage('', withSaved(saved));
  expect(page.status).toBe('paused');
  expect(page.message).toContain('back as practice');
});

test("a link in a new tab does not hide the last tab's game from the next visit", async () => {
  const page = await openCounted();
  // Only sessionStorage tells a new tab from a reload.
  const openNewTab = (link) => (sessionStorage.clear(), page.reload(link));
  await start(page);
  await openNewTab('preset=expert');
  await openNewTab();
  await page.press('Resume');
  expect(page.picture).toEqual(STARTED);
});

test('in localStorage, damaged and newer entries go into quarantine, and the rest opens', async () => {
  const good = JSON.parse(fixture('entry-1'));
  const page = await openPage();
  for (const [key, text] of Object.entries({
    [`marblesweeper-games/${good.id}`]: JSON.stringify(good),
    'marblesweeper-games/newer': '{"version":2}',
    'marblesweeper-games/broken': '"junk"',
    'marblesweeper/settings/theme': fixture('setting-1'),
    'marblesweeper/settings/board': '{"version":1,"value":{"columns":0}}',
    'marblesweeper/drafts/a/b': '{"vers',
  }))
    localStorage.setItem(key, text);
  await page.reload('preset=easy');
  await page.wait(1000);

  expect(page.alert).toContain('set aside');
  expect(page.values('data-theme')).toEqual(['dark']);
  expect(await historyOf(page)).toEqual(['Won']);
  expect(new Set(storedIn('aside').map(({ text }) => text))).toEqual(
    new Set(['junk', '{"vers', '{"version":1,"value":{"columns":0}}', '{"version":2}']),
  );
});
