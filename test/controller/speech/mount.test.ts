// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { mountSpeech } from '../../../src/controller/speech/mount.ts';
import { mark } from '../../support/games.ts';
import { openFeature } from '../../support/page.ts';

test('announces each move once it is painted, and leaves nothing behind', async () => {
  const page = await openFeature(mountSpeech, { layout: '.*.*' });
  expect(page.message.trim()).toBe('');
  await page.play(mark(1));
  await page.wait(20);
  expect(page.texts('#announcement')).toEqual(['Flag, 1 mine left']);
  expect(await page.unmount()).toEqual([]);
});

test('the phrase of a move never replaces one that was announced after it', async () => {
  const page = await openFeature(mountSpeech, { layout: '.*.*' });
  await page.play(mark(1));
  page.services.messages.announce('Replay: a game');
  await page.wait(100);
  expect(page.texts('#announcement')).toEqual(['Replay: a game']);
});
