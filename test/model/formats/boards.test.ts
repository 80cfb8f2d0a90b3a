import { bytesToHex } from '@noble/hashes/utils.js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readBoardText } from '../../../src/model/formats/board-text.ts';
import { readFile } from '../../../src/model/formats/file.ts';
import { mask } from '../../../src/model/formats/mask.ts';
import { readMbf, writeMbf } from '../../../src/model/formats/mbf.ts';
import { packLayout } from '../../../src/model/formats/mines.ts';
import { readShareCode, writeShareCode } from '../../../src/model/formats/share-code.ts';
import { readGameId } from '../../../src/model/formats/tatham.ts';
import { fieldOf } from '../../../src/model/minefield.ts';
import { layoutsUpTo } from '../replay/games.ts';
import { bytesOf, LAYOUT } from './files.ts';

describe('MBF', () => {
  it('lists the mines column by column', () => {
    expect([...writeMbf(['.*', '*.', '.*'])]).toEqual([2, 3, 0, 3, 0, 1, 1, 0, 1, 2]);
  });

  it('reads back what it writes', () => {
    const property = fc.property(layoutsUpTo(100), (layout) => {
      expect(readMbf(writeMbf(layout))).toEqual({ layout, start: null });
    });
    fc.assert(property, { numRuns: 40 });
  });

  it('reads hexadecimal text', async () => {
    const text = '\ufeff05 03 00 02\r\n04 02 03 00 \r\n';
    expect(readBoardText(text).layout).toEqual(LAYOUT);
    expect((await readFile('a.mbf', Buffer.from(text, 'utf16le'))).layout).toEqual(LAYOUT);
    expect(readBoardText('0A 01 00 00').layout).toEqual(['..........']);
  });

  it.each([
    [[0, 3, 0, 0], /Columns must be/],
    [[101, 3, 0, 0], /too large/],
    [[2, 2, 255, 255], /Mines on a 2 × 2 board/],
    [[2, 2, 0, 1, 0], /cut off/],
    [[2, 2, 0, 1, 0, 0, 0], /longer than/],
    [[2, 2, 0, 1, 2, 0], /column 3, row 1 is off the board/],
    [[2, 2, 0, 2, 1, 0, 1, 0], /listed twice/],
  ])('refuses %j', (bytes, message) => {
    expect(() => readMbf(bytesOf(bytes))).toThrow(message);
  });
});

describe('game IDs', () => {
  it.each(['5x3:1,2,u1002', '5x3n2a:1,2,1002', ' \r\n5x3:1,2,u10\n02\n', '5X3:1,2,U1002'])(
    'reads %j',
    (id) => {
      expect(readGameId(id)).toEqual({ layout: LAYOUT, start: 11 });
    },
  );

  it('reads a square with no starting cell, and an odd number of digits', () => {
    expect(readGameId('3:808')).toEqual({ layout: ['*..', '...', '..*'], start: null });
  });

  it('unmasks an ID as the game hands it out', () => {
    expect(readGameId('9x9:4,4,m300587c8bf4dc7e0d8d12')).toEqual(
      readGameId('9x9:4,4,u208110000800048002408'),
    );
  });

  it('unmasks boards of every size', () => {
    const property = fc.property(layoutsUpTo(40), (layout) => {
      const size = fieldOf(layout);
      const digits = Math.ceil((size.columns * size.rows) / 4);
      const hex = bytesToHex(mask(packLayout(layout), size)).slice(0, digits);
      expect(readGameId(`${size.columns}x${size.rows}:0,0,m${hex}`)).toEqual({ layout, start: 0 });
    });
    fc.assert(property);
  });

  it('refuses a text far longer than any ID without reading it', () => {
    expect(() => readGameId('1 '.repeat(6000))).toThrow(/longer than any board/);
  });

  it.each([
    ['9x9n10#12345', /random seed/],
    ['9x9:r10,u,0123', /before the first click/],
    ['5x3:1,2,u100', /cut off, with 3 digits where the board needs 4/],
    ['5x3:1,2,u10020', /too long/],
    ['5x3:1,2,u10g2', /hexadecimal/],
    ['5x3:5,0,u1002', /off the board/],
    ['5x3:3,0,u1002', /is a mine/],
    ['2x2:uf', /Mines on a 2 × 2 board/],
    ['99999x99999:u0', /too large/],
    ['hello', /should look like/],
  ])('refuses %s', (id, message) => {
    expect(() => readGameId(id)).toThrow(message);
  });
});

describe('share codes', () => {
  const CODE = '1.9x9.40.MAWHyL9Nx-DY0QA.10';

  it('never changes what a code of version 1 means', () => {
    const puzzle = readGameId('9x9:4,4,u208110000800048002408');
    expect(readShareCode(CODE)).toEqual(puzzle);
    expect(writeShareCode(puzzle)).toBe(CODE);
  });

  it('reads back what it writes, in characters that a link need not escape', () => {
    const property = fc.property(layoutsUpTo(100), fc.constantFrom(0, null), (layout, start) => {
      const code = writeShareCode({ layout, start });
      expect(encodeURIComponent(code)).toBe(code);
      expect(readShareCode(code)).toEqual({ layout, start });
    });
    fc.assert(property, { numRuns: 40 });
  });

  it('refuses a code that is cut off anywhere, mistyped or newer', () => {
    for (let length = 0; length < CODE.length; length++) {
      expect(() => readShareCode(CODE.slice(0, length))).toThrow(/cut off or mistyped/);
    }
    expect(() => readShareCode(CODE.replace('AW', 'WA'))).toThrow(/mistyped/);
    expect(() => readShareCode(CODE.replace('.40.', '.81.'))).toThrow(/mistyped/);
    expect(() => readShareCode('2.anything')).toThrow(/newer/);
  });
});

describe('a board as text', () => {
  it.each([
    '5x3:1,2,u1002',
    '\r\n id=5x3:1,2,u1002 ',
    'https://example.org/mines.html#5x3%3A1%2C2%2Cu1002\r\n',
    'HTTP://example.org/#id=5x3:1,2,u1002&from=chat',
    `https://example.org/play/#board=${writeShareCode({ layout: LAYOUT, start: 11 })}\n`,
  ])('reads %j, in a file too', async (text) => {
    expect(readBoardText(text)).toEqual({ layout: LAYOUT, start: 11 });
    expect(await readFile('link.txt', bytesOf(text))).toEqual({ layout: LAYOUT, start: 11 });
  });

  it.each(['', 'https://example.org/', '5x3%zz'])('refuses %j', (text) => {
    expect(() => readBoardText(text)).toThrow(/No board was found/);
  });
});
