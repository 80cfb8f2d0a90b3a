// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { gameOn, mark, reveal } from '../../support/games.ts';
import { openCounted, start } from '../../support/page-games.ts';
import { openPage } from '../../support/page.ts';

const FRAME_MS = 40;

async function press(page, ...names) {
  for (const name of names) {
    await page.press(name);
    await page.wait(FRAME_MS);
  }
}

async function exported(page) {
  await page.wait(FRAME_MS);
  await press(page, 'Export as test');
  return page.get('textbox', 'Marble test').value.match(/test\('(.*)'/)[1];
}

/** A replay of three moves, which with reduced motion waits at its start. */
async function openReplay(page) {
  vi.stubGlobal('matchMedia', (query) => ({ matches: query.includes('reduce') }));
  const played = gameOn('...*.-.....');
  [reveal(0), mark(4), reveal(3)].forEach((move) => played.play(move));
  await page.pickFile('game.json', JSON.stringify(played.record));
}

test.each([
  ['New game', 'ready after 0 moves'],
  ['Play from here', 'playing after 1 move'],
])('after steps in a replay and then %s, Streams is about the new game', async (button, title) => {
  const page = await openPage();
  await openReplay(page);
  await press(page, 'Streams');
  expect(await exported(page)).toBe('5 × 2, 1 mine: lost after 3 moves');
  await press(page, 'Next move', 'Next move', 'Step back', button);
  expect(await exported(page)).toContain(title);
  expect(page.all('[data-rewound], [data-other-scene]')).toEqual([]);

  const { picture } = page;
  await page.click(4, 1, 'right');
  await press(page, 'Previous move');
  expect(page.picture).toEqual(picture);
});

test('in a puzzle it is about the puzzle, and costs the game that waits nothing', async () => {
  const page = await openCounted();
  await start(page);
  await press(page, 'Streams', 'Step back');
  await page.follow('puzzle=1-2-1');
  await page.wait(FRAME_MS);
  const { picture } = page;
  expect(page.get('region', 'Streams').textContent).not.toContain('makes this game practice');
  expect(await exported(page)).toContain(`${picture[0].length} × ${picture.length}`);
  await press(page, 'Step back', 'Back to live');
  expect(page.picture).toEqual(picture);

  await press(page, 'Back to my game');
  expect(page.isPractice).toBe(false);
  expect(page.get('region', 'Streams').textContent).toContain('makes this game practice');
});

test('over a position, which is no game, it says so and shows no other game', async () => {
  const page = await openPage('layout=...*.-.....');
  await page.click(0, 0);
  await press(page, 'Streams', 'Step back');
  await page.pickFile('position.mine', '3x2x1\n1HH\nHHH\n');
  await page.wait(FRAME_MS);
  expect(page.picture).toEqual(['1##', '###']);
  expect(page.texts('.inspector .notice').join()).toContain('has no streams');
  expect(page.all('[data-marble], [data-rewound], [data-chosen]')).toEqual([]);

  await press(page, 'Back to my game');
  expect(page.all('[data-lane=move] [data-marble]').length).toBeGreaterThan(0);
});

test('the slider stands at the move of a long replay, and one notch is one move', async () => {
  const page = await openPage();
  vi.stubGlobal('matchMedia', (query) => ({ matches: query.includes('reduce') }));
  const played = gameOn('...*.-.....');
  played.play(reveal(0));
  for (let move = 1; move < 120; move++) played.play(mark(4));
  await page.pickFile('game.json', JSON.stringify(played.record));
  await press(page, 'Streams');
  for (let move = 0; move < 6; move++) await page.key('ArrowRight', page.get('slider', 'Timeline'));
  await page.wait(FRAME_MS);
  const slider = page.get('slider', 'Move');
  expect([slider.value, slider.max]).toEqual(['6', '121']);
  await page.fill(slider, '7');
  expect([slider.value, slider.max]).toEqual(['7', '121']);
  expect(page.get('slider', 'Timeline').ariaValueText).toContain('move 7 of 120');
});
