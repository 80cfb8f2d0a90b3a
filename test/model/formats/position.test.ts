import { expect, test } from 'vitest';
import { readPositionText } from '../../../src/model/formats/position.ts';
import { kindOfText } from '../../../src/model/formats/text-kind.ts';

const [C, F] = ['covered', 'flag'];

test.each([
  '4x2x2\nF1?H\nO2I8',
  '\n 4X2X2 \r\n\r\nF1?H \r\nO2I8\r\n\r\n',
  '4 x 2 x 2\nf 1 h h\nf 2 h 8',
  '4x2x2 F1HH F2H8',
  '4x2x2\nF1HH\nF2H8\nSaved on Tuesday.',
])('reads %j', (text) => {
  expect(kindOfText(text)).toBe('position');
  expect(readPositionText(text)).toEqual({
    field: { columns: 4, rows: 2, mines: 2 },
    faces: [F, 1, C, C, F, 2, C, 8],
  });
});

test.each([
  ['HHHH\nHHHH', 'as in 9x9x10, not "HHHH"'],
  ['4x2x2', 'cut off after 0 of its 2 rows'],
  ['4x2x2\nHHHH', 'cut off after 1 of its 2 rows'],
  ['4x2x2\nHHHH\nHHH', 'Row 2 of the position has 3 cells, not 4'],
  ['4x2x2\nHHHH\nHHHH\nHH1H', 'more than its 2 rows'],
  ['400x2x2\nH', '100'],
  ['2x1x5\nHH', 'Mines'],
])('refuses %j', (text, cause) => {
  expect(() => readPositionText(text)).toThrow(cause);
});
