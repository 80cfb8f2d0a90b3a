// @vitest-environment happy-dom
import { expect, onTestFinished, test } from 'vitest';
import * as stores from '../../../src/controller/services/storage/progress.ts';
import { Quarantine } from '../../../src/controller/services/storage/quarantine.ts';
import { parseBackup, writeBackup } from '../../../src/model/scores/backup.ts';
import { fillStorage, settle, storedIn } from '../../support/page-browser.ts';
import { openFeature } from '../../support/page.ts';

const same = (value) => value;

async function open(stored) {
  const page = await openFeature(() => {}, { stored });
  const { storage } = page.services;
  return { page, storage, progress: new stores.Progress(storage, 'quiz') };
}

test('a backup carries progress, and of two values under one key the later wins', async () => {
  const { page, storage, progress } = await open();
  for (const key of ['a', 'b', 'c']) progress.set(key, ['backed up']);
  const entries = await stores.exportProgress(storage, new Quarantine(storage));
  const rest = { name: '', settings: {}, inProgress: [], setAside: [], games: [] };
  const backup = await parseBackup(writeBackup({ ...rest, progress: entries }).join(''));

  await page.wait(1);
  progress.set('a', 'later');
  progress.remove('b');
  localStorage.setItem('marblesweeper/progress/quiz/c', '{"version":1,"savedAt":5,"value":0}');
  expect(stores.importProgress(storage, backup.progress)).toBe(2);
  expect([...progress.all('', same).values()]).toEqual(['later', ['backed up'], ['backed up']]);
  expect(stores.importProgress(storage, backup.progress)).toBe(0);
});

test('a newer value is quarantined, and leaves its key free', async () => {
  const { progress } = await open({ 'marblesweeper/progress/quiz/a': { version: 2 } });
  expect(progress.get('a', same)).toBe(null);
  progress.set('a', 1);
  await settle();
  expect(progress.get('a', same)).toBe(1);
  expect(storedIn('aside')).toMatchObject([{ key: 'a', text: '{"version":2}' }]);
});

test('what full storage refuses holds for the visit', async () => {
  const { progress } = await open();
  onTestFinished(fillStorage());
  progress.set('a', 1);
  expect([...progress.all('', same)]).toEqual([['a', 1]]);
});
