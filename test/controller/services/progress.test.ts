// @vitest-environment happy-dom
import { Subject } from 'rxjs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { mountSaves } from '../../../src/controller/saves/mount.ts';
import { progressStoreOf } from '../../../src/controller/services/storage/progress-store.ts';
import { Progress } from '../../../src/controller/services/storage/progress.ts';
import { BrowserStorage } from '../../../src/controller/services/storage/storage.ts';
import { fillStorage, settle, storedIn } from '../../support/page-browser.ts';
import { openFeature } from '../../support/page.ts';

const same = (value) => value;
const valuesOf = (progress) => Object.fromEntries(progress.all('', same));

async function open(stored, mount = () => {}) {
  const page = await openFeature(mount, { stored });
  const { storage } = page.services;
  return { page, store: progressStoreOf(storage), progress: new Progress(storage, 'course') };
}

/** Another tab, or a later visit. It has yet to read IndexedDB. */
function otherTab() {
  const storage = new BrowserStorage();
  const bound = progressStoreOf(storage).bind();
  onTestFinished(() => bound.unsubscribe());
  return new Progress(storage, 'course');
}

test('an import takes the later value, and keeps the code that loses, once', async () => {
  const { page, store, progress } = await open();
  for (const key of ['a', 'b', 'c']) progress.set(key, 'backed up');
  const [at, backup] = [Date.now(), await store.export()];
  await page.wait(5);
  progress.set('a', 'later');
  progress.remove('b');
  backup[2] = { ...backup[2], savedAt: at + 1e6, value: 'from a clock that is ahead' };

  await store.import(backup);
  expect(valuesOf(progress)).toEqual({
    a: 'later',
    b: 'backed up',
    c: 'from a clock that is ahead',
    [`replaced/a/${at}`]: 'backed up',
    [`replaced/c/${at}`]: 'backed up',
  });
  expect(await store.import(backup)).toEqual([]);
  progress.set('c', 'typed since');
  await store.import(backup);
  expect(progress.get('c', same)).toBe('typed since');
});

test('a newer value is quarantined, and leaves its key free', async () => {
  const { progress } = await open({ 'marblesweeper/progress/course/a': { version: 2 } });
  expect(progress.get('a', same)).toBe(null);
  progress.set('a', 1);
  await settle();
  expect(progress.get('a', same)).toBe(1);
  expect(storedIn('aside')).toMatchObject([{ key: 'course/a', text: '{"version":2}' }]);
});

test.each([false, true])('tabs follow each other (localStorage is full: %s)', async (isFull) => {
  const { page, progress } = await open();
  if (isFull) fillStorage({ databaseWorks: true });
  const [other, seen] = [otherTab(), []];
  const watching = progress.watch('a', same).subscribe((value) => seen.push(value));
  for (const change of [() => 1, (old) => old + 1, () => null]) {
    other.set('a', change(other.get('a', same)));
    other.set('b', 0);
    await settle();
  }
  watching.unsubscribe();
  expect([seen, page.alert]).toEqual([[null, 1, 2, null], '']);
});

test('with localStorage full, a later visit has every change', async () => {
  const { progress } = await open();
  for (const key of ['changed', 'removed']) progress.set(key, 'old');
  await settle();
  fillStorage({ databaseWorks: true });
  for (const key of ['changed', 'added']) progress.set(key, 'new');
  progress.remove('removed');
  await settle();
  const later = otherTab();
  await settle();
  expect(valuesOf(later)).toEqual({ changed: 'new', added: 'new' });
});

test('code that only IndexedDB has survives an edit that is made before it is read', async () => {
  const stored = { version: 1, savedAt: 5, value: 'solved' };
  await openFeature(() => {}, { stored: { 'marblesweeper-progress/course/a': stored } });
  const progress = otherTab();
  progress.set('a', 'a space');
  await settle();
  expect(valuesOf(progress)).toEqual({ a: 'a space', 'replaced/a/5': 'solved' });
});

test('what no store takes is in the backup, and is warned of until it is stored', async () => {
  const saves = (services) => mountSaves({ ...services, onResumed: new Subject() });
  const { page, store, progress } = await open({}, saves);
  await page.wait(1000);
  const makeRoom = fillStorage();
  progress.set('a', 1);
  await page.press('New game');
  await page.wait(5000);
  expect(page.alert).toContain('cannot save your progress');
  expect(await store.export()).toMatchObject([{ key: 'course/a', value: 1 }]);

  makeRoom();
  await page.wait(5000);
  expect([page.alert, valuesOf(otherTab())]).toEqual(['', { a: 1 }]);
});

test("a student's first work asks for persistent storage, and a view's state does not", async () => {
  const persist = vi.fn(async () => false);
  const value = { persist, persisted: async () => false };
  Object.defineProperty(navigator, 'storage', { configurable: true, value });
  onTestFinished(() => delete navigator.storage);
  const { page, progress } = await open();
  new Progress(page.services.storage, 'inspector').set('a', 1);
  await settle();
  expect(persist).toHaveBeenCalledTimes(0);
  for (const code of ['a', 'ab']) progress.set('a', code);
  await settle();
  expect(persist).toHaveBeenCalledTimes(1);
});

test('code is not replaced in storage while its earlier version is refused', async () => {
  const { progress } = await open();
  progress.set('code', 'solved');
  await settle();
  const { setItem } = localStorage;
  const spy = vi.spyOn(localStorage, 'setItem').mockImplementation((key, text) => {
    if (key.endsWith('earlier')) throw new Error('There is no room.');
    setItem.call(localStorage, key, text);
  });
  onTestFinished(() => spy.mockRestore());
  progress.setAll(Object.entries({ earlier: 'solved', code: '' }));
  progress.set('code', ' ');
  await settle();
  const later = otherTab();
  await settle();
  expect(valuesOf(later)).toEqual({ code: 'solved' });
});

test('code is kept even when what replaces it is not code', async () => {
  const { store, progress } = await open();
  progress.set('a', 'solved');
  await store.import([{ version: 1, key: 'course/a', savedAt: Date.now() + 1, value: 7 }]);
  expect([...progress.all('replaced/', same).values()]).toEqual(['solved']);
});
