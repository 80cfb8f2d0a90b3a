// @vitest-environment happy-dom
// Every feature's test ends on the check for leaks. This shows that the check can fail.
import { expect, test } from 'vitest';
import { openFeature } from './page.ts';

test('the bare game leaves nothing behind', async () => {
  const page = await openFeature(() => {});
  await page.press('New game');
  expect(await page.unmount()).toEqual([]);
});

test.each([
  [/^subscription at .*leaks\.test/, ({ session }) => session.game$.subscribe()],
  [/^listener for resize/, () => window.addEventListener('resize', () => {})],
  [/^listener for click/, ({ board }) => board.grid.addEventListener('click', () => {})],
  [/^ResizeObserver/, ({ board }) => new ResizeObserver(() => {}).observe(board.grid)],
  [
    /^MutationObserver/,
    () => new MutationObserver(() => {}).observe(document, { childList: true }),
  ],
  [/^timer/, () => setInterval(() => {}, 1000)],
  [/^timer/, () => requestAnimationFrame(() => {})],
  [/^element <aside>/, () => document.body.append(document.createElement('aside'))],
])('a careless feature is found out: %s', async (report, leak) => {
  const page = await openFeature((services) => void leak(services));
  expect(await page.unmount()).toEqual([expect.stringMatching(report)]);
});
