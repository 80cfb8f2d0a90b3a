import { expect, test } from 'vitest';
import { readBoardText } from '../../../src/model/formats/board-text.ts';
import { readFile } from '../../../src/model/formats/file.ts';
import { fieldOf } from '../../../src/model/minefield.ts';
import { bytesOf, LAYOUT, tathamSave } from './files.ts';

const GRID = LAYOUT.join('\n');

test.each([
  ['b=53&m=201', null],
  ['?m=201&b=53', null],
  ['https://example.org/zini?b=53&m=201#top', null],
  ['https://example.org/#/game/editor?b=53&m=20\n1', null],
  [GRID, null],
  [`\r\n5x3\r\n${LAYOUT.join(' \r\n')}\r\n\r\n`, null],
  [`3 5 2\n${GRID}`, null],
  [`5x3x2\n${GRID}`, null],
  [LAYOUT.map((row) => [...row].join(' ')).join('\n'), null],
  [`http://localhost/#layout=${LAYOUT.join('-')}`, null],
  [`#seed=1&layout=${LAYOUT.join('-').replaceAll('*', '%2A')}`, null],
  ['05 03 00 02\r\n04 02 03 00 \r\n', null],
  [tathamSave(), 11],
  [tathamSave().replaceAll('\n', '\r\n'), 11],
])('reads %j, typed or under any name', async (text, start) => {
  expect(readBoardText(text)).toEqual({ layout: LAYOUT, start });
  for (const name of ['board', 'a.txt', 'a.sav', 'a.rawvf', 'a.mbf']) {
    expect(await readFile(name, bytesOf(text))).toEqual({ layout: LAYOUT, start });
  }
});

test.each([
  ['b=1', 9, 9],
  ['b=2', 16, 16],
  ['b=3', 30, 16],
  ['b=4005', 40, 5],
  ['b=912', 9, 12],
])('the PTTACG string %s is %i × %i', (text, columns, rows) => {
  expect(fieldOf(readBoardText(text).layout)).toEqual({ columns, rows, mines: 0 });
});

test.each([
  ['b=53&m=20', /cut off, with 2 digits where the board needs 3/],
  ['b=53&m=20z', /digits 0 to 9 and a to v/],
  ['b=7&m=0', /no size 7/],
  ['b=999999&m=0', /too large/],
  ['..*\n..', /row 1 has 3 cells and row 2 has 2/],
  [`5x4\n${GRID}`, /first line says "5x4"/],
  ['.\n'.repeat(200), /more than 100 rows/],
  [tathamSave({ game: 'Net' }), /the puzzle "Net"/],
  [tathamSave({ description: 'r2,u,abc' }), /before the first click/],
  [tathamSave().slice(0, tathamSave().indexOf('u1002') + 2), /cut off/],
  ['Dear Ann, see you at 5', /No board was found/],
  ['12 eggs', /No board was found/],
  ['https://example.org/#preset=expert', /No board was found/],
])('refuses %j', (text, message) => {
  expect(() => readBoardText(text)).toThrow(message);
});
