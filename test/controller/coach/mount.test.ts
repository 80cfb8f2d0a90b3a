// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { mountCoach } from '../../../src/controller/coach/mount.ts';
import { reveal } from '../../support/games.ts';
import { historyOf, lose, openCounted, start, win } from '../../support/page-games.ts';
import { openFeature, openPage } from '../../support/page.ts';

// Opening the first cell shows 0 1 # # twice over: one mine in the third column, and none beyond.
const PAIR = '..*.-....';
const CHANCES = ['50', '0', '50', '0'];

test('gives a hint, chances and an auto-player, and leaves nothing behind', async () => {
  const page = await openFeature(mountCoach, { layout: PAIR });
  await page.play(reveal(0));
  await page.more('Chances');
  await page.press('Hint');
  expect(page.message).toContain('There is a safe move.');
  expect(page.values('data-chance')).toEqual(CHANCES);
  await page.more('Watch it play');
  expect(page.find('button', 'Stop')).toBeDefined();
  expect(await page.unmount()).toEqual([]);
});

test('judges a loss, and leaves nothing behind', async () => {
  const page = await openFeature(mountCoach, { layout: '*...' });
  await page.play(reveal(1), reveal(0));
  expect(page.message).toContain('avoidable guess');
  expect(await page.unmount()).toEqual([]);
});

test('hints tell nothing before the first reveal, in a pause or after a win', async () => {
  const page = await openPage('preset=beginner');
  await page.press('Hint');
  expect(page.message).toContain('that you reveal is always safe');

  await page.follow(`layout=${PAIR}`);
  await page.click(0, 0);
  await Promise.all([page.press('Hint'), page.press('Hint')]);
  expect(page.values('data-hint')).toEqual(['clue']);
  await page.press('Pause');
  await page.press('Hint');
  expect(page.message).toContain('The game is paused.');
  expect(page.values('data-hint')).toEqual([]);

  await page.follow('layout=..*');
  await page.click(0, 0);
  await page.press('Hint');
  expect(page.message).toContain('This game is over.');
});

test('chances follow the game, hide in a pause, and stop at a new game', async () => {
  const page = await openPage(`layout=${PAIR}`);
  await page.more('Chances');
  expect(page.message).toContain('shows its chance');
  await page.more('Chances');
  expect(page.message).not.toContain('shows its chance');
  await page.more('Chances');
  expect(page.values('data-chance')).toEqual(Array(8).fill('13'));
  await page.click(0, 0);
  expect(page.values('data-chance')).toEqual(CHANCES);
  expect(page.cell(2, 0).getAttribute('aria-description')).toMatch(/^50\s% chance of a mine$/);

  await page.press('Pause');
  expect(page.all('[data-chance], [aria-description]')).toEqual([]);
  await page.press('Resume');
  expect(page.values('data-chance')).toEqual(CHANCES);

  await page.press('New game');
  expect(page.values('data-chance')).toEqual([]);
  expect(page.all('#chances[aria-pressed=false]')).toHaveLength(1);
});

test('an undone loss counts once, and help makes a game practice', async () => {
  const page = await openCounted();
  await page.press('Hint');
  expect(page.message).toContain('that you reveal is always safe');
  await start(page);
  await lose(page);
  expect(page.message).toContain('That was a provable mine.');
  await page.wait(1000);
  await page.press('Undo');
  await win(page);
  expect(await historyOf(page)).toEqual(['Won practice', 'Lost']);

  await page.wait(1000);
  await page.press('New game');
  await start(page);
  await page.press('Hint');
  expect(page.message).toContain('There is a safe move.');
  await win(page);
  expect(await historyOf(page)).toEqual(['Won practice', 'Won practice', 'Lost']);
});

test('help follows the board to a past moment, and back', async () => {
  const page = await openPage(`layout=${PAIR}`);
  await page.press('Streams');
  await page.click(0, 0);
  await page.more('Chances');
  await Promise.all([page.press('Hint'), page.press('Hint')]);
  expect(page.values('data-hint')).toEqual(['clue']);

  await page.wait(100);
  await page.press('Step back');
  expect(page.values('data-hint')).toEqual([]);
  while (page.picture[0] !== '####') await page.press('Step back');
  expect(page.values('data-chance')).toEqual(Array(8).fill('13'));
  await page.press('Hint');
  expect(page.message).toContain('No cell is provably safe');
  await page.press('Back to live');
  expect(page.values('data-chance')).toEqual(CHANCES);
});

test('the verdict on a loss comes back after its replay', async () => {
  const page = await openPage('layout=.*.');
  await page.click(0, 0);
  await page.click(1, 0);
  expect(page.message).toContain('provable mine');
  await page.press('Watch');
  expect(page.message).not.toContain('provable mine');
  await page.press('Stop watching');
  expect(page.message).toContain('provable mine');
});

test('the auto-player waits in a pause, and stops when told or at a new game', async () => {
  const page = await openPage('preset=intermediate&seed=7&noguess=1');
  const changesIn = async (ms) => {
    const before = page.picture.join();
    await page.wait(ms);
    return page.picture.join() !== before;
  };
  await page.more('Watch it play');
  await page.fill('Speed', 'Fast');
  await page.wait(1000);
  expect(page.status).toBe('playing');
  expect(page.minesLeft).not.toBe('40');

  await page.press('Pause');
  expect(await changesIn(2000)).toBe(false);
  await page.press('Resume');
  expect(await changesIn(500)).toBe(true);

  await page.press('Stop');
  expect(document.activeElement).toBe(page.cell(0, 0));
  expect(await changesIn(2000)).toBe(false);

  await page.more('Watch it play');
  expect(document.activeElement).toBe(page.get('button', 'Stop'));
  await page.press('New game');
  expect(page.find('button', 'Stop')).toBeUndefined();
  await page.wait(2000);
  expect(page.status).toBe('ready');
});

test('a hint points at a pattern, and then proves it a step at a time', async () => {
  const page = await openPage('layout=*.*-...-...');
  const hints = () => page.all('#minefield [role=gridcell]').map((cell) => cell.dataset.hint ?? '');
  await page.click(1, 2);
  await page.press('Hint');
  await page.press('Hint');
  expect(page.message).toContain('Look at this 1-2-1.');
  expect(page.values('data-letter')).toEqual(['A', 'B', 'C']);
  expect(hints().slice(0, 6).join()).toBe(',,,clue,clue,clue');

  await page.press('Hint');
  expect(page.message).toContain('A needs 1 mine, so at most 1 can be in the shaded cells.');
  expect(page.message).toContain('The 1 at row 2, column 1 needs 1 mine');
  expect(hints().slice(0, 6).join()).toBe('shared,safe,,clue,clue,');
  await page.press('Next step');
  await page.press('Hint');
  await page.key('ArrowRight', page.get('button', 'Next step'));
  expect(page.message).toContain('Step 4 of 4.');
  expect(hints().slice(0, 6).join()).toBe('mine,safe,mine,,clue,');
  await page.press('Previous step');
  expect(page.message).toContain('Step 3 of 4.');

  await page.press('Close the proof');
  expect(page.all('[data-hint], [data-lit], [data-letter], .cell[title]')).toEqual([]);
  await page.press('Hint');
  expect(page.message).toContain('There is a safe move.');
});

test('a verdict unfolds on the board as it was before the move', async () => {
  const page = await openPage('layout=*...');
  await page.click(1, 0);
  await page.click(0, 0);
  await page.press('Why?');
  expect([page.status, page.picture]).toEqual(['lost', ['#1##']]);
  await page.press('Hint');
  expect(page.message).toContain('Step 2 of 3.');
  await page.press('Close the proof');
  expect(page.picture).toEqual(['X1##']);
  expect(page.message).toContain('avoidable guess');
  await page.press('Why?');
  await page.press('New game');
  expect(page.all('[data-hint], .board-message')).toEqual([]);
});
