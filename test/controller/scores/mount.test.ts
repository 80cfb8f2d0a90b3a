// @vitest-environment happy-dom
import { NEVER, Subject } from 'rxjs';
import { expect, test } from 'vitest';
import { mountScores } from '../../../src/controller/scores/mount.ts';
import { entryWith, fixture } from '../../model/records/samples.ts';
import { reveal } from '../../support/games.ts';
import { storedIn } from '../../support/page-browser.ts';
import {
  downloadOf,
  historyOf,
  lose,
  openCounted,
  openScores,
  saveName,
  start,
  win,
} from '../../support/page-games.ts';
import { openFeature, openPage } from '../../support/page.ts';

const inHistory = (entry) => ({ [`marblesweeper-games/${entry.id}`]: entry });

test('takes a name, shows each tab, and leaves nothing behind', async () => {
  const names = [];
  const page = await openFeature(
    (services) =>
      mountScores({
        ...services,
        tab$: NEVER,
        onReplayRequest: new Subject(),
      }),
    { layout: '..*', stored: inHistory(entryWith()) },
  );
  const naming = page.services.results.on('named').subscribe(({ name }) => names.push(name));
  await page.play(reveal(0));
  await saveName(page, 'Ada');
  expect(names).toEqual(['Ada']);
  naming.unsubscribe();

  await page.press('Scores');
  for (const tab of ['Statistics', 'Backup', 'History']) await page.press(page.get('tab', tab));
  expect(page.texts('dialog td:nth-child(2)')).toEqual(['Won']);
  expect(await page.unmount()).toEqual([]);
});

test('a slower win is no personal best, and practice gets no name box', async () => {
  const moves = [11, 3].map((cell) => ({ kind: 'reveal', cell, at: 0 }));
  const record = { ...entryWith().record, mines: 3, layout: ['***.', '....', '....'], moves };
  const page = await openCounted(inHistory({ ...entryWith(), id: '0', timeMs: 0, record }));
  expect(await historyOf(page)).toEqual(['Won']);
  await start(page);
  await page.wait(1000);
  await win(page);
  expect(await historyOf(page)).toEqual(['Won', 'Won']);
  expect(page.message).not.toContain('personal best');

  await page.press('Retry same mines');
  await start(page);
  await win(page);
  expect([page.all('.measures').length, page.isPractice]).toEqual([1, true]);
  expect(page.find('textbox', 'Your name')).toBeUndefined();
  await openScores(page);
  expect(page.all('dialog tbody tr')).toHaveLength(2);

  await page.press(page.all('dialog tbody button').at(-1));
  expect(page.dialog).toBeUndefined();
  expect(page.all('[data-other-scene]')).toHaveLength(1);
  expect(await historyOf(page)).toEqual(['Won practice', 'Won', 'Won']);
});

test('a win that is erased while it is on the board stays erased', async () => {
  const page = await openCounted();
  await start(page);
  await win(page);
  expect(page.message).toContain('personal best');
  await page.fill('Your name', 'Unsaved');
  await openScores(page);
  await page.press('Erase this board’s games…');
  await page.press('Erase 1 game');
  expect(page.dialog.textContent).toContain('Erased 1 game.');
  await page.key('Escape');
  expect(page.find('textbox', 'Your name')).toBeUndefined();
  await page.key('F2');
  expect(await historyOf(page)).toEqual([]);
});

test('a best time from a newer release is reported at once, and leaves the scores', async () => {
  const page = await openCounted();
  await start(page);
  await win(page);
  expect(page.message).toContain('personal best');
  const [entry] = storedIn('games');
  localStorage.setItem(
    `marblesweeper-games/${entry.id}`,
    JSON.stringify({ ...entry, version: 99 }),
  );

  await page.reload();
  await page.wait(1000);
  expect(page.alert).toContain('set aside');
  await openScores(page);
  expect(page.dialog.textContent).toContain('No wins on this board yet');
});

test('in localStorage, a backup merges without doubling, and a bad one changes nothing', async () => {
  const page = await openCounted();
  const importFile = (bytes) => page.pickFile('backup.json', bytes, 'Import backup');
  const text = fixture('backup-1');
  await start(page);
  await lose(page);
  expect(await historyOf(page)).toEqual(['Lost']);
  await openScores(page, 'Backup');

  await importFile(text.replace('"abandoned"', '"drawn"'));
  expect(page.get('alert').textContent).toMatch(/Nothing was imported.*Game 3.*outcome/);
  expect(storedIn('games')).toHaveLength(1);

  await importFile(Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
  expect(page.get('status').textContent).toMatch(
    /^Imported 3 games\. It also held 1 game in progress/,
  );
  expect(page.values('data-theme')).toEqual(['dark']);
  expect(page.dialog.textContent).toContain('could not be read: 1');

  await importFile(await downloadOf(page, 'Export backup'));
  expect(page.get('status').textContent).toContain('Imported 0 games. You had the other 4');
});

test.each([false, true])(
  'an imported game is offered as "Back to my game" (reload: %s)',
  async (reloads) => {
    const page = await openPage();
    await openScores(page, 'Backup');
    await page.pickFile('backup.json', fixture('backup-1'), 'Import backup');
    expect(page.get('status').textContent).toContain('Back to my game');
    await page.key('Escape');
    if (reloads) await page.reload();
    expect(page.status).toBe('ready');
    await page.press('Back to my game');
    expect(page.status).toBe('paused');
    expect(storedIn('drafts')).toHaveLength(1);
  },
);

test('an import brings its boards to the chooser, and its rules to an untouched board', async () => {
  const page = await openPage();
  const backup = { ...JSON.parse(fixture('backup-1')), settings: { questionMarks: false } };
  await openScores(page, 'Backup');
  await page.pickFile('backup.json', JSON.stringify(backup), 'Import backup');
  expect(page.texts('dialog option')).toContain('4 × 3, 2 mines');
  await page.key('Escape');
  await page.click(0, 0, 'right');
  await page.click(0, 0, 'right');
  expect(page.picture[0][0]).toBe('#');
});
