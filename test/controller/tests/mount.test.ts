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
    expect.stringMatching(/^test\(\s+'a win is all[^]*\);\s*$/),
    expect.stringContaining('export function winOf'),
  ]);
  expect(location.hash).toContain('&step=2');
  expect(await page.unmount()).toEqual([]);
  expect(location.hash).toBe('');
});

test('a link to a test that is gone says so', async () => {
  const page = await openFeature(mountTests);
  await page.follow('tests=test/gone.test.ts&test=x');
  await vi.waitFor(
    () => expect(page.dialog.textContent).toContain('has no marble test "x"'),
    20_000,
  );
});
