import type { Size } from '../grid.ts';
import type { Field } from '../minefield.ts';

export const COVERED = -1;
/** A cell that takes no part: it holds none of the mines in question, and shows no number. */
export const BLANK = -2;

/** All that the solver is told: the total of mines, and each cell's number or `COVERED`. */
export interface VisibleBoard extends Field {
  readonly numbers: Int8Array;
}

export function coveredBoard({ columns, rows, mines }: Field): VisibleBoard {
  return { columns, rows, mines, numbers: new Int8Array(columns * rows).fill(COVERED) };
}

/** The same board with only these numbers showing. */
export function showingOnly(board: VisibleBoard, clues: readonly number[]): VisibleBoard {
  const numbers = board.numbers.map((number) => (number === COVERED ? COVERED : BLANK));
  for (const clue of clues) numbers[clue] = board.numbers[clue]!;
  return { ...board, numbers };
}

/** Writes into `around` how many covered cells touch each cell, and returns how many there are. */
export function countCovered({ columns, rows, numbers }: VisibleBoard, around: Int8Array): number {
  let total = 0;
  for (let row = 0; row < rows; row++) {
    // A window of three columns slides along the row, so each step counts only one new column.
    let left = 0;
    let middle = 0;
    let own = 0;
    for (let column = 0; column <= columns; column++) {
      const cell = row * columns + column;
      let next = 0;
      let right = 0;
      if (column < columns) {
        right = next = +(numbers[cell] === COVERED);
        if (row > 0) right += +(numbers[cell - columns] === COVERED);
        if (row < rows - 1) right += +(numbers[cell + columns] === COVERED);
      }
      if (column > 0) around[cell - 1] = left + middle + right - own;
      total += next;
      left = middle;
      middle = right;
      own = next;
    }
  }
  return total;
}

/** The cells that pass the test, in reading order. */
export function cellsWhere({ columns, rows }: Size, test: (cell: number) => boolean): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < columns * rows; cell++) if (test(cell)) cells.push(cell);
  return cells;
}
