// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { openPage } from '../../support/page.ts';

// Opening the first cell shows 0 1 # # twice over: one mine in the third column, and none beyond.
const PAIR = 'layout=..*.-....';

test('hints come in three grades, and go with the next move', async () => {
  const page = await openPage(PAIR);
  await page.click(0, 0);
  await page.press('Hint');
  expect(page.message).toContain('There is a safe move.');
  expect(page.values('data-hint')).toEqual([]);

  await page.press('Hint');
  expect(page.message).toContain('Look at the mine count.');
  expect(page.values('data-hint')).toEqual(['clue']);

  await page.press('Hint');
  expect(page.message).toContain('1 mine in all');
  expect(page.cell(3, 0).dataset.hint).toBe('safe');
  await page.more('Chances');
  await page.press('Hint');
  expect(page.values('data-chance')).toEqual(['50', '0', '50', '0']);

  await page.press('Go there');
  expect(document.activeElement).toBe(page.cell(3, 0));
  await page.click(3, 1, 'right');
  expect(page.values('data-hint')).toEqual([]);
  await page.press('Hint');
  expect(page.message).toContain('wrong flag');
});

test('a loss gets a verdict, its chances, and an undo', async () => {
  const page = await openPage('layout=*...');
  await page.click(1, 0);
  await page.click(0, 0);
  expect(page.message).toContain('avoidable guess. Its chance of a mine was 50 %');
  await page.press('Why?');
  expect(page.message).toContain('1 mine in all');
  await page.press('Close the proof');
  await page.more('Chances');
  expect(page.values('data-chance')).toEqual(['50', '50', '0']);

  await page.press(page.all('button').find(({ textContent }) => textContent === 'Undo'));
  expect(page.picture).toEqual(['#1##']);
  expect(document.activeElement).toBe(page.cell(0, 0));
  expect(page.values('data-hint')).toEqual([]);
  await page.click(3, 0);
  expect(page.status).toBe('won');
});
