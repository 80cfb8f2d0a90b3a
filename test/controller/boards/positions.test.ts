// @vitest-environment happy-dom
import { fireEvent } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { openPage } from '../../support/page.ts';

const BOX = 'Game ID or link';
const refusalIn = (page) => page.dialog.querySelector('[role=alert]').textContent;
const faultsIn = (page) => page.all('.fault').map((mark) => mark.getAttribute('transform'));

function paste(page, text) {
  fireEvent.paste(document.body, { clipboardData: { getData: () => text, files: [] } });
  return page.wait(0);
}

async function submit(page, label, text) {
  await page.fill(label, text);
  await page.key('Enter', page.field(label));
}

test('a position with no header asks for its mines, until the number fits', async () => {
  const page = await openPage();
  await paste(page, '###\n121');
  await submit(page, 'Number of mines', '3');
  expect(refusalIn(page)).toContain('room for at most 2');
  expect(page.texts('dialog mark')).toEqual(['3 × 2, 3 mines']);
  await submit(page, 'Number of mines', '60');
  expect(refusalIn(page)).toContain('from 0 to 5, not 60');
  await submit(page, 'Number of mines', '2');
  expect([page.dialog, page.picture]).toEqual([undefined, ['###', '121']]);
  expect(page.values('data-chance')).toEqual(['100', '0', '100']);
});

test('the chooser keeps a contradictory position, marks the fault, and opens it once mended', async () => {
  const page = await openPage();
  await page.press('Other boards');
  await submit(page, BOX, '3x2x2\n...\n127');
  expect(refusalIn(page)).toContain('the 7 at row 2, column 3');
  expect(page.field(BOX).value).toBe('3x2x2\n...\n127');
  expect(faultsIn(page)).toEqual(['translate(2.5 1.5)']);

  await submit(page, BOX, '...\n121');
  await page.key('Escape');
  expect(page.field(BOX).value).toBe('...\n121');
  await page.key('Enter', page.field(BOX));
  await submit(page, 'Number of mines', '2');
  expect([page.dialog, page.picture]).toEqual([undefined, ['###', '121']]);
});

test('the chooser keeps a custom board that is too dense for no-guess', async () => {
  const page = await openPage('preset=beginner&noguess=1');
  await page.press('Other boards');
  await submit(page, 'Mines', '60');
  expect(refusalIn(page)).toContain('at most 40 % mines');
  expect(page.field('Mines').value).toBe('60');
  await submit(page, 'Mines', '20');
  expect([page.dialog, page.minesLeft]).toEqual([undefined, '20']);
});

test('nothing that is refused or cancelled closes the position on the board', async () => {
  const page = await openPage();
  await paste(page, '3x2x2\n___\n121');
  for (const text of ['', 'See you at five', '3x2x2\nHH', '9x9n10#123', '3x2x2\nHHH\n127']) {
    await paste(page, text);
    expect(page.picture, text).toEqual(['###', '121']);
  }
  expect(faultsIn(page)).toEqual(['translate(2.5 1.5)']);
  await paste(page, '##\n11');
  await page.key('Escape');
  expect(page.picture).toEqual(['###', '121']);
  expect(page.values('data-chance')).toEqual(['100', '0', '100']);
});
