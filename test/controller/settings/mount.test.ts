// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { mountSettings } from '../../../src/controller/settings/mount.ts';
import { openFeature } from '../../support/page.ts';

test('applies and stores a change, and leaves nothing behind', async () => {
  const page = await openFeature(mountSettings);
  await page.press('Settings');
  await page.fill('Theme', 'Dark');
  expect(page.values('data-theme')).toEqual(['dark']);
  expect(page.services.storage.preferences.read().theme).toBe('dark');
  expect(await page.unmount()).toEqual([]);
});

test("follows another tab's settings, but not its board", async () => {
  const page = await openFeature(mountSettings);
  const { settings, session } = page.services;
  const board = { columns: 5, rows: 5, mines: 5 };
  for (const [name, value] of Object.entries({ theme: 'dark', questionMarks: false, board })) {
    const key = `marblesweeper/settings/${name}`;
    localStorage.setItem(key, JSON.stringify({ version: 1, value }));
    dispatchEvent(new StorageEvent('storage', { key }));
  }
  expect(page.values('data-theme')).toEqual(['dark']);
  expect([session.game.record.rules.questionMarks, settings.values.board.rows]).toEqual([false, 9]);
});

test('a change of rules leaves a given board, such as the daily one, where it is', async () => {
  const { services } = await openFeature(mountSettings, { layout: '..*' });
  const { game } = services.session;
  services.settings.change({ questionMarks: false });
  expect(services.session.game).toBe(game);
});
