// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { routeOf } from '../../src/model/course/link.ts';
import { parseBackup } from '../../src/model/scores/backup.ts';
import { until } from '../support/page-browser.ts';
import { openScores, STARTED } from '../support/page-games.ts';
import { openPage } from '../support/page.ts';
import { stubWorker } from '../support/sandbox.ts';

const backup = readFileSync('test/release/dee2c5b/backup.json', 'utf8');
const links = JSON.parse(readFileSync('test/release/dee2c5b/links.json', 'utf8'));
const code = JSON.parse(backup).progress.find(({ key }) => key === 'course/code/win').value;

test('the backup is read whole', () => {
  expect({ format: 'marblesweeper-backup', version: 1, ...parseBackup(backup) }).toEqual(
    JSON.parse(backup),
  );
});

test('the backup brings back its games, the game in progress and the daily win', async () => {
  const page = await openPage();
  vi.setSystemTime(new Date(2026, 11, 31, 12));
  await openScores(page, 'Backup');
  await page.pickFile('backup.json', backup, 'Import backup');
  await until(() => expect(page.dialog.textContent).toContain('Imported 6 games'));
  await page.key('Escape');
  await page.press('Back to my game');
  await page.press('Resume');
  expect(page.picture).toEqual(['F###', '2321', '0000']);
  await page.follow('calendar');
  expect(page.texts('.streaks dd')).toEqual(['1 day', '1 day', '1 of 1']);
});

test('a shared board and a shared daily result open with their times to beat', async () => {
  const page = await openPage(links.board);
  expect([page.picture, page.texts('.to-beat')]).toEqual([STARTED, ['Time to beat: 0.343 s']]);
  vi.setSystemTime(new Date(2027, 0, 2, 12));
  await page.follow(links.beat);
  expect([page.picture.length, page.texts('.to-beat')]).toEqual([12, ['Time to beat: 7.851 s']]);
});

test('the links to an exercise and to all work hold their code and progress', () => {
  const [exercise, all] = [links.exercise, links.allWork].map((link) =>
    routeOf(new URLSearchParams(link)),
  );
  expect([exercise.page.id, exercise.link.get('code/win').value]).toEqual(['exercise=win', code]);
  expect([all.link.get('done/exercise=win').value, all.link.get('code/win').value]).toEqual([
    true,
    code,
  ]);
});

test('the link to an edited lesson shows its marbles', async () => {
  stubWorker();
  const page = await openPage(links.editedLesson);
  await until(() =>
    expect(page.all('dialog input').map(({ value }) => value)).toContain('----a--B--c--'),
  );
});
