import { expect, test } from 'vitest';
import { writeShareCode } from '../../../src/model/formats/share-code.ts';
import { fieldOf, layoutOf } from '../../../src/model/minefield.ts';
import { dailyBoard, drawsOf } from '../../../src/model/solver/daily-board.ts';
import { clears } from './plain-logic.ts';

const YEAR = Array.from({ length: 365 }, (_, day) =>
  new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10),
);

// Players have compared times on these. If this fails, mend the code, never the test.
test('the boards of these dates never change', () => {
  const dates = ['2024-01-01', '2026-12-25', '2027-01-01', '2028-02-29', '2040-07-04'];
  expect(dates.map((date) => `${date} ${writeShareCode(dailyBoard(date))}`)).toEqual([
    '2024-01-01 1.18x12.182.YafWTkw5FWoepTBqJMA0dxTOttx6BiWII2BA.42',
    '2026-12-25 1.18x12.87.cjSNVkpMIDCG552lgPwfCp9vyrQfa7CNay0L.42',
    '2027-01-01 1.18x12.57.hJPgeMaR6man4q8lFSRWff0stLOtYVzYDJ35.42',
    '2028-02-29 1.18x12.147.fGGMQwreVXKT8Kbd5cj8718DEDeRhzbGKSOS.42',
    '2040-07-04 1.18x12.191.nAyzE0jF5oXw2VZt15QthGHfMhvy0RveBKMo.42',
  ]);
});

test('a plain checker clears a year of boards, which all differ', () => {
  const boards = YEAR.map(dailyBoard);
  for (const { layout } of boards)
    expect(fieldOf(layout)).toEqual({ columns: 18, rows: 12, mines: 42 });
  expect(YEAR.filter((_, day) => !clears(boards[day]))).toEqual([]);
  expect(new Set(boards.map(({ layout }) => layout.join())).size).toBe(365);
});

test('the board is the first of its sequence that the plain checker clears', () => {
  for (const date of YEAR.slice(0, 20)) {
    const { start, nextMines } = drawsOf(date);
    let layout;
    do {
      const mines = nextMines();
      layout = layoutOf({ columns: 18, rows: 12 }, (cell) => mines.has(cell));
    } while (!clears({ layout, start }));
    expect(dailyBoard(date)).toEqual({ layout, start });
  }
});
