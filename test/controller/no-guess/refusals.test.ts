// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { heldWorker } from '../../support/page-browser.ts';
import { openPage } from '../../support/page.ts';

test('too dense a board is refused', async () => {
  const page = await openPage('columns=5&rows=5&mines=11');
  await page.press(page.get('switch', 'No-guess'));
  expect(page.alert).toContain('at most 40 % mines');
  expect(page.get('switch', 'No-guess').checked).toBe(false);
});

test('an impossible board gives way to an ordinary game', async () => {
  const page = await openPage('columns=3&rows=1&mines=1&noguess=1');
  expect(page.get('switch', 'No-guess').checked).toBe(true);
  await page.key('Enter', page.cell(1, 0));
  await page.press('Play an ordinary game');
  expect(page.get('switch', 'No-guess').checked).toBe(false);
  expect(document.activeElement).toBe(page.cell(1, 0));
  await page.click(0, 0);
  expect(page.cell(0, 0).dataset.state).toBe('open');
});

test('a slow board shows progress, and can be cancelled', async () => {
  const worker = heldWorker();
  const page = await openPage('preset=expert&noguess=1', worker);
  await page.click(0, 0);
  await page.wait(1000);
  expect(page.find('progressbar', 'Making a no-guess board')).toBeDefined();
  await page.press('Cancel');
  expect(page.find('progressbar')).toBeUndefined();

  await worker.release();
  await page.click(29, 15);
  expect([page.status, page.picture[15].at(-1)]).toEqual(['playing', '0']);
});

test('no board is made by chance when the solver cannot be run', async () => {
  const worker = Object.assign(new EventTarget(), {
    postMessage: () => queueMicrotask(() => worker.dispatchEvent(new Event('error'))),
    terminate: () => {},
  });
  const page = await openPage('preset=beginner&noguess=1', { startWorker: () => worker });
  await page.click(4, 4);
  expect(page.alert).toContain('The solver could not be run.');
  expect(page.status).toBe('ready');
});
