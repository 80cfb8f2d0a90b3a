// @vitest-environment happy-dom
import localforage from 'localforage';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fillStorage, storedIn } from '../../support/page-browser.ts';
import {
  beginRanked,
  downloadOf,
  finishRanked,
  lose,
  openCounted,
} from '../../support/page-games.ts';
import { openRanked, openScores, saveName, start, win } from '../../support/page-games.ts';

const saveButton = (page) => page.texts('.name-box button')[0];

test('with storage full, nothing says "Saved", and all is stored once there is room', async () => {
  const page = await openCounted();
  const makeRoom = fillStorage();
  await start(page);
  await lose(page);
  await page.press('New game');
  expect(page.alert).toContain('cannot save');
  await start(page);
  await win(page);
  await page.press('Dismiss');
  await saveName(page, 'Ada');
  expect([saveButton(page), page.alert]).toEqual(['Save', expect.stringContaining('cannot save')]);

  makeRoom();
  await page.press('Save');
  expect([saveButton(page), page.alert]).toEqual(['Saved', '']);
  expect(
    storedIn('games')
      .map(({ outcome, name }) => outcome + name)
      .sort(),
  ).toEqual(['lost', 'wonAda']);
});

test('a database that takes ten seconds to open is no failure', async () => {
  const create = localforage.createInstance.bind(localforage);
  const page = await openCounted();
  vi.spyOn(localforage, 'createInstance').mockImplementation((options) => {
    const store = create(options);
    const opened = new Promise((resolve) => setTimeout(resolve, 10_000));
    const ready = store.ready.bind(store);
    return Object.assign(store, { ready: () => opened.then(() => ready()) });
  });
  await start(page);
  await win(page);
  await saveName(page, 'Ada');
  expect(saveButton(page)).toBe('Saving');
  for (let seconds = 0; seconds < 40; seconds += 5) {
    await page.wait(5000);
    expect(page.alert).toBe('');
  }
  expect([saveButton(page), storedIn('games').length]).toEqual(['Saved', 1]);
});

test('a ranked win is not "Saved" without a name', async () => {
  const page = await openRanked();
  await finishRanked(page, await beginRanked(page));
  await saveName(page, ' ');
  expect(saveButton(page)).toBe('Save');
  await saveName(page, 'Ada');
  expect(saveButton(page)).toBe('Saved');
});

test.each([
  ['Save', (page) => page.key('Enter')],
  ['New game', (page) => page.press('New game')],
  ['a reload', (page) => page.reload()],
])('a win that another tab erased does not come back at %s', async (_, leave) => {
  const page = await openCounted();
  await start(page);
  await win(page);
  await page.fill('Your name', 'Ada');
  localStorage.removeItem(`marblesweeper-games/${storedIn('games')[0].id}`);
  await leave(page);
  await page.wait(1000);
  expect([storedIn('games'), saveButton(page)]).toEqual([[], undefined]);
});

test('the first win asks for persistent storage, and Backup shows the answer and the last backup', async () => {
  let isGranted = false;
  const persist = vi.fn(async () => isGranted);
  const storage = { persist, persisted: async () => isGranted };
  Object.defineProperty(navigator, 'storage', { configurable: true, value: storage });
  onTestFinished(() => delete navigator.storage);
  const page = await openCounted();
  for (const [end, asked] of [
    [lose, 0],
    [win, 1],
    [win, 1],
  ]) {
    await page.press('New game');
    await start(page);
    await end(page);
    expect(persist).toHaveBeenCalledTimes(asked);
  }

  await openScores(page, 'Backup');
  await downloadOf(page, 'Export CSV');
  expect(page.dialog.textContent).toMatch(/Last backup: never.*has not granted/);
  isGranted = true;
  await page.press('Ask it to keep them');
  await downloadOf(page, 'Export backup');
  expect(page.dialog.textContent).toMatch(/Last backup: .*2024.*has granted/);
  await page.reload();
  await openScores(page, 'Backup');
  expect(page.dialog.textContent).toMatch(/Last backup: .*2024/);
});

test('with storage blocked, a backup holds the progress in memory, and says what it lacks', async () => {
  const page = await openCounted();
  fillStorage();
  const blocked = { ready: () => Promise.reject(new Error('Blocked')) };
  vi.spyOn(localforage, 'createInstance').mockReturnValue(blocked);
  await page.follow('daily');
  const cell = page.all('[role=gridcell]').findIndex((one) => one.hasAttribute('data-start'));
  await page.click(cell % 18, Math.floor(cell / 18));
  await openScores(page, 'Backup');
  const { progress } = JSON.parse(await downloadOf(page, 'Export backup'));
  expect(progress.map(({ key }) => key)).toContainEqual(expect.stringMatching(/^daily\//));
  expect(page.dialog.textContent).toMatch(/Last backup: never.*without the history/);
});

test('a win that no store would take is in the backup, and comes back from it', async () => {
  const page = await openCounted();
  const makeRoom = fillStorage();
  await start(page);
  await win(page);
  await openScores(page, 'Backup');
  const backup = await downloadOf(page, 'Export backup');
  await page.reload();
  makeRoom();
  await openScores(page, 'Backup');
  await page.pickFile('backup.json', backup, 'Import backup');
  expect(storedIn('games')).toMatchObject([{ outcome: 'won' }]);
});

test('a win that only the database took stays erased when it is named', async () => {
  const page = await openCounted();
  fillStorage({ databaseWorks: true });
  await start(page);
  await win(page);
  localStorage.removeItem(`marblesweeper-games/${storedIn('games')[0].id}`);
  await saveName(page, 'Ada');
  expect(storedIn('games')).toEqual([]);
});
