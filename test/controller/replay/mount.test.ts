// @vitest-environment happy-dom
import { NEVER, BehaviorSubject } from 'rxjs';
import { expect, test, vi } from 'vitest';
import { mountReplay } from '../../../src/controller/replay/mount.ts';
import { layMines } from '../../../src/model/minefield.ts';
import { PRESETS } from '../../../src/model/shared/presets.ts';
import { avf, bytesOf, rawvf } from '../../model/formats/files.ts';
import { historyOf, openCounted, openScores, start, win } from '../../support/page-games.ts';
import { openFeature, openPage } from '../../support/page.ts';

async function startRealGame(options) {
  const page = await openPage('preset=expert', options);
  await page.click(4, 4);
  expect(page.status).toBe('playing');
  return page;
}

test('plays a file, shares it, and leaves nothing behind', async () => {
  const shownReplay = new BehaviorSubject(null);
  const page = await openFeature((services) =>
    mountReplay({
      ...services,
      replayRequest$: NEVER,
      shownReplay$: shownReplay,
      onShownReplay: shownReplay,
    }),
  );
  await page.pickFile('game.avf', avf());
  await page.wait(600);
  expect(page.picture).toEqual(['001F#', '0012#', '0001#']);
  await page.more('Share');
  expect(page.find('button', 'Copy link')).toBeDefined();
  expect(await page.unmount()).toEqual([]);
  expect(shownReplay.value).toBeNull();
});

test('leaves the game in progress paused, and as it was', async () => {
  const page = await startRealGame();
  // With reduced motion, a replay waits at its start.
  vi.stubGlobal('matchMedia', (query) => ({ matches: query.includes('reduce') }));
  const before = page.picture;
  await page.pickFile('a.avf', avf());
  const timeline = page.get('slider', 'Timeline');
  await page.fill(timeline, timeline.max);
  expect(page.picture).toEqual(['001G1', '00122', '0001G']);
  await page.click(0, 0, 'right');
  expect(page.find('textbox', 'Your name')).toBeUndefined();

  await page.press('Hint');
  expect(page.message).toContain('Every safe cell is open');
  await page.key('Escape', page.cell(0, 0));
  expect(page.status).toBe('paused');
  expect(page.message).not.toContain('Every safe cell');
  expect(page.all('.playback, .replay-overlay, .replay')).toEqual([]);

  await page.pickFile('a.avf', avf());
  expect(page.get('region', 'Replay').textContent).toContain('Your own game is waiting');
  await page.key('p', page.get('button', 'Play'));
  expect(page.find('button', 'Play')).toBeUndefined();
  await page.press('Pause');
  expect(page.find('button', 'Play')).toBeDefined();
  await page.press('Stop watching');
  await page.press('Resume');
  expect([page.status, page.picture]).toEqual(['playing', before]);
  await page.more('Share');
  expect(page.find('button', 'Make it practice and share')).toBeDefined();
});

test('gives out the mines of a real game only at the price of practice', async () => {
  const page = await startRealGame();
  const link = () => page.find('textbox', 'Link to this board');
  await page.more('Share');
  expect(link()).toBeUndefined();
  await page.press('Make it practice and share');
  expect(link().value).toMatch(/#board=1\.30x16\.124\.[\w-]{80}\.99$/);

  await page.key('Escape');
  await page.more('Share');
  expect(link()).toBeDefined();
});

test('makes a game practice when a replay shows its very board', async () => {
  const random = () => 0.2;
  const page = await startRealGame({ random });
  const layout = layMines(PRESETS.expert, 124, 'opening', random);
  await page.pickFile('same.rawvf', rawvf({ layout, events: [] }));
  await page.press('Stop watching');
  await page.more('Share');
  expect(page.find('button', 'Copy link')).toBeDefined();
});

test('names what is wrong with a file or an ID, and plays on', async () => {
  const page = await startRealGame();
  const { picture } = page;
  for (const [name, bytes, cause] of [
    ['cut.avf', avf().slice(0, 90), 'Cannot open cut.avf. The file is cut off'],
    ['wrong.rmv', avf(), 'it is an Arbiter replay'],
    ['x.mvr', bytesOf('secret'), 'encrypts'],
  ]) {
    await page.pickFile(name, bytes);
    expect(page.alert).toContain(cause);
  }
  await page.follow('id=5x3:0,0,u10');
  expect(page.alert).toContain('it is cut off');
  expect([page.status, page.picture]).toEqual(['playing', picture]);
});

test('the header follows a replay from the history', async () => {
  const page = await openCounted();
  const current = () => page.texts('#play [aria-current=true]').map((text) => text.trim());
  await start(page);
  await page.press('Hint');
  await win(page);

  await page.press('Expert');
  expect(page.isPractice).toBe(false);
  expect(await historyOf(page)).toEqual(['Won practice']);
  await openScores(page, 'History');
  await page.press('Watch');
  expect(current()).toEqual(['Other boards']);
  await page.press('Stop watching');
  expect(current()).toEqual(['Expert']);
});
