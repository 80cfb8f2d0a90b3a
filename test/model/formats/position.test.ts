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
    columns: 4,
    rows: 2,
    mines: 2,
    faces: [F, 1, C, C, F, 2, C, 8],
  });
});

test.each([...'.#_*H?-■'])('reads %s as a covered cell, with a header or without', (symbol) => {
  const [covered, open] = [symbol.repeat(5), '11211'];
  const faces = [C, C, C, C, C, 1, 1, 2, 1, 1];
  for (const [text, expected] of [
    [`5x2x2\n${covered}\n${open}`, { mines: 2, faces }],
    [`5x2x2 ${covered} ${open}`, { mines: 2, faces }],
    [`5x2x2\n${covered}\n${covered}`, { mines: 2, faces: Array(10).fill(C) }],
    [`5x2\n${covered}\n${open}`, { mines: null, faces }],
    [`\n${covered}\r\n\r\n${open}\r\n`, { mines: null, faces }],
    [`${open}\n${covered}`, { mines: null, faces: faces.toReversed() }],
    [`1 1 2 1 1\n${[...covered].join(' ')}`, { mines: null, faces: faces.toReversed() }],
    [`${[...covered]}\n${[...open]}`, { mines: null, faces }],
  ]) {
    expect(kindOfText(text), text).toBe('position');
    expect(readPositionText(text), text).toEqual({ columns: 5, rows: 2, ...expected });
  }
});

test.each([
  ['11#\n###', 'position'],
  ['11\n..', 'position'],
  ['3 3 1\n*..\n...\n...', 'grid'],
  ['3x2 1 mine\n*..\n...', 'grid'],
  ['3x2x0\n...\n...', 'grid'],
  ['3x2\n...\n...', 'grid'],
  ['2\n*.\n..', 'grid'],
  ['9#123', 'game-id'],
  ['12\n34', undefined],
  ['hi', undefined],
])('takes %j for a %s', (text, kind) => {
  expect(kindOfText(text)).toBe(kind);
});

test.each([
  ['Hello', 'a size like 9x9x10, not "Hello"'],
  ['#1##\n###', 'Row 2 of the position has 3 cells, not 4'],
  ['#1\n'.repeat(500), '100'],
  ['4x2x2\n....\n1111\n....', 'more than its 2 rows'],
  ['4x2x2', 'cut off after 0 of its 2 rows'],
  ['4x2x2\nHHHH', 'cut off after 1 of its 2 rows'],
  ['4x2x2\nHHHH\nHHH', 'Row 2 of the position has 3 cells, not 4'],
  ['4x2x2\nHHHH\nHHHH\nHH1H', 'more than its 2 rows'],
  ['400x2x2\nH', '100'],
  ['2x1x5\nHH', 'Mines'],
])('refuses %j', (text, cause) => {
  expect(() => readPositionText(text)).toThrow(cause);
});
