// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { mountTests } from '../../../src/controller/tests/mount.ts';
import { openFeature } from '../../support/page.ts';
import { stubWorker } from '../../support/sandbox.ts';

const TEST =
  'tests=test/model/outcome.test.ts&test=a win is all the safe cells, whatever the mines do';

test('opens a test at a link, beside its stream, and leaves nothing behind', async () => {
  stubWorker();
  const page = await openFeature(mountTests);
  await page.follow(`${TEST}&step=2`);
  await vi.waitFor(() => expect(page.dialog.textContent).toContain('Step 2 of 6'), 20_000);
  expect(page.texts('dialog mark')).toEqual([
    expect.stringContaining('cold(second, BOOLEANS)'),
    expect.stringMatching(/^test\(\s+'a win is all[^]*\);\s*$/),
  ]);
  expect(location.hash).toContain('&step=2');
  expect(await page.unmount()).toEqual([]);
  expect(location.hash).toBe('');
});

test('stepping goes into a lane, through its operators, and out again', async () => {
  stubWorker();
  const page = await openFeature(mountTests);
  await page.follow(`${TEST}&step=2`);
  await vi.waitFor(() => expect(page.dialog.textContent).toContain('Step 2 of 6'), 20_000);
  expect(page.all('[data-operator]')).toEqual([]);

  await page.press('Step into');
  expect(page.texts('.caption')[0]).toMatch(/combineLatest: \[false, false\], in frame 0/);
  expect(page.texts('dialog mark')[0]).toContain('combineLatest([...sources])');
  const labelsOf = (name) => page.texts(`[data-operator=${name}] [data-marble]`).join('');
  expect([labelsOf('map'), labelsOf('distinctUntilChanged')]).toEqual(['fft', 'ft']);

  await page.press('Step out');
  expect(page.all('[data-operator]')).toEqual([]);
  expect(page.texts('.caption')).toEqual(['Step 3 of 6: win$ emits f (false) in frame 0.']);
  await page.wait(1000);
  expect(location.hash).toContain('&step=3');
});

test('a link to a test that is gone says so', async () => {
  const page = await openFeature(mountTests);
  await page.follow('tests=test/gone.test.ts&test=x');
  await vi.waitFor(
    () => expect(page.dialog.textContent).toContain('has no marble test "x"'),
    20_000,
  );
});
