// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { rawvf, script } from '../../model/formats/files.ts';
import { openPage } from '../../support/page.ts';

/** A wrong flag, and a chord on it. */
const LOST = rawvf({
  layout: ['*..', '...'],
  events: script('0 lc 2,0  0 lr 2,0  400 rc 0,1  450 rr 0,1  900 mc 1,0  950 mr 1,0'),
  header: ['Player: <img src=x>'],
});

test('reviews a loss, and plays on from before it', async () => {
  const page = await openPage();
  // With reduced motion, a replay waits at its start.
  vi.stubGlobal('matchMedia', (query) => ({ matches: query.includes('reduce') }));
  await page.pickFile('lost.rawvf', LOST);
  const { textContent } = page.get('region', 'Replay');
  expect(textContent).toContain('<img src=x>');
  expect(textContent).toContain('1 forced guess, 1 wrong flag.');
  expect(page.all('.playback .finding-mark')).toHaveLength(2);
  await page.press(/Forced guess.*50 % risk, hit a mine/);
  expect(page.picture).toEqual(['#10', 'F10']);
  expect(page.all('[data-pressed]')).toEqual([]);

  await page.press(/Wrong flag/);
  await page.press('Play from here');
  expect(page.find('region', 'Replay')).toBeUndefined();
  await page.click(0, 1);
  expect(page.status).toBe('won');
  expect(page.find('textbox', 'Your name')).toBeUndefined();
});
