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

/** The cells that pass the test, in reading order. */
export function cellsWhere({ columns, rows }: Size, test: (cell: number) => boolean): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < columns * rows; cell++) if (test(cell)) cells.push(cell);
  return cells;
}
