// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { openPage } from '../../support/page.ts';

const boardOf = (page) => [
  ...page.values('aria-colcount'),
  ...page.values('aria-rowcount'),
  page.minesLeft,
];

test('the presets, and size with density', async () => {
  const page = await openPage();
  expect(boardOf(page)).toEqual(['9', '9', '10']);
  await page.more('Intermediate');
  expect(boardOf(page)).toEqual(['16', '16', '40']);

  await page.more('Other boards');
  await page.press(page.get('button', /Fifty-fifty/));
  expect(boardOf(page)).toEqual(['2', '1', '1']);

  await page.more('Other boards');
  await page.fill('Size', '50 × 25');
  await page.fill('Density', '25 %');
  await page.press('Start');
  expect(boardOf(page)).toEqual(['50', '25', '312']);
});

test('a custom board suggests its mines, and a bad one leaves the game alone', async () => {
  const page = await openPage('layout=.*.');
  await page.click(0, 0);
  await page.more('Other boards');
  await page.fill('Columns', '11');
  await page.fill('Rows', '7');
  expect(page.field('Mines').value).toBe('15');
  await page.fill('Mines', '20');
  await page.fill('Rows', '101');
  await page.key('Enter');
  expect(page.texts('dialog [role=alert]').join()).toContain('from 1 to 100, not 101');
  expect([page.status, page.all('[role=gridcell]').length]).toEqual(['paused', 3]);

  await page.fill('Rows', '8');
  await page.key('Enter');
  expect(boardOf(page)).toEqual(['11', '8', '20']);
  expect(page.texts('[role=alert]').join('')).toBe('');
});

test('a bad link names its cause, as text, and leaves a game to play', async () => {
  const page = await openPage('columns=<b>abc&rows=9&mines=10');
  expect(page.alert).toContain('Columns must be a whole number from 1 to 100, not "<b>abc"');
  await page.click(4, 4);
  const { picture } = page;
  expect(picture[4][4]).toBe('0');

  await page.follow('layout=...-..');
  expect(page.alert).toContain('row 2 has 2');
  expect(page.picture).toEqual(picture);
  await page.press('Dismiss');
  expect(page.alert).toBe('');
});

test('one Start takes the numbers or the text, whichever was edited last', async () => {
  const page = await openPage();
  await page.more('Other boards');
  expect(page.texts('dialog form button')).toEqual(['Start']);
  await page.fill('Game ID or link', 'nonsense');
  await page.press('Start');
  expect(page.texts('dialog [role=alert]').join()).toContain('No board was found');
  await page.fill('Density', '20 %');
  await page.fill('Size', '10 × 10');
  await page.fill('Columns', '12');
  expect([page.field('Size').value, page.field('Mines').value]).toEqual(['Custom', '24']);
  await page.press('Start');
  expect(boardOf(page)).toEqual(['12', '10', '24']);

  await page.more('Other boards');
  await page.fill('Rows', '5');
  await page.fill('Game ID or link', '3x2:2,0,u80');
  await page.press('Start');
  expect(boardOf(page)).toEqual(['3', '2', '1']);
});
