// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { openPage } from '../../support/page.ts';

test('a link opens a lesson at a step, and a bad one says why not', async () => {
  const page = await openPage('lesson=flood&step=3');
  expect(page.dialog.textContent).toContain('Step 3 of 11: opened$ emits b (cell b) in frame 2.');
  expect(page.find('img', /a empty, b empty, c covered/)).toBeDefined();
  await page.press('Step forward');
  await page.press('Copy link');
  expect(await navigator.clipboard.readText()).toContain('#lesson=flood&step=4');

  await page.key('Escape');
  await page.follow('lesson=<b>nope');
  expect(page.alert).toContain('There is no lesson "<b>nope"');
  await page.more('Course');
  expect(page.dialog).toBeDefined();
});

test('a lane of a lesson opens into its operators, and stays open through an edit', async () => {
  const page = await openPage('lesson=timer');
  await page.press('Inside ticks$');
  await page.fill('move$ input', '-a------c');
  const [lane] = page.all('[data-operator=switchMap]');
  expect(lane.dataset.source).toMatch(/^src\/model\/timer\.ts:\d+$/);
  expect(page.texts('[data-lane*="inner 0"] [data-marble]').join('')).toBe('[01!');
});

test('edited text reruns the streams, and bad text gets a message', async () => {
  const page = await openPage('lesson=timer');
  const ticks = `ticks$-${'--t'.repeat(7)}`;
  const alerts = () => page.texts('dialog [role=alert]').join('');
  await page.fill('move$ input', 'a');
  expect(page.dialog.textContent).toContain(ticks);
  await page.fill('move$ input', 'a 9999999m c');
  expect(alerts()).toContain('counts in frames');
  expect(page.dialog.textContent).toContain(ticks);

  await page.press('Next page');
  await page.press('Previous page');
  expect(page.field('move$ input').value).toBe('a 9999999m c');
  await page.press('Reset');
  expect(page.dialog.textContent).toContain('The test passes');
  expect(alerts()).toBe('');
});
