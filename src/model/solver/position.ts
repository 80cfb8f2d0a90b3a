import { shown } from '../checks.ts';
import { contains, indexOf, type Point, type Size } from '../grid.ts';
import { fieldProblem } from '../minefield.ts';
import { BLANK, COVERED, type VisibleBoard } from './visible-board.ts';

/** What the player sees. A flagged cell is just a covered one: the solver trusts no flag. */
export interface Position {
  /** How many mines the whole board holds. */
  readonly mines: number;
  /** One string to a row: `0` to `8` for an open cell, `#` for a covered one. */
  readonly view: readonly string[];
}

/** Looking a character up is quicker than testing it. One that may not appear is `BLANK`. */
const NUMBER_BY_CODE = Int8Array.from({ length: 128 }, (_, code) => {
  const symbol = String.fromCharCode(code);
  return symbol === '#' ? COVERED : /[0-8]/.test(symbol) ? Number(symbol) : BLANK;
});

/** Throws an error that names the cause if the position is malformed. */
export function readPosition(position: Position): VisibleBoard {
  if (!Array.isArray(position?.view)) {
    throw new Error(
      'A position needs a count of "mines" and a "view", which is an array of strings.',
    );
  }
  const view: readonly unknown[] = position.view;
  const { mines } = position;
  const columns = typeof view[0] === 'string' ? view[0].length : 1;
  const rows = view.length;
  const sizeProblem = fieldProblem({ columns, rows, mines: 0 });
  if (sizeProblem) throw new Error(sizeProblem);
  const numbers = new Int8Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    if (!readRow(view[row], columns, numbers, row * columns)) {
      throw new Error(`Row ${row + 1} of the view ${rowProblem(view[row], columns)}.`);
    }
  }
  if (Number.isInteger(mines) && mines >= 0) return { columns, rows, mines, numbers };
  throw new Error(`Mines must be a whole number, 0 or more, not ${shown(mines)}.`);
}

/** Writes a row's numbers from `start` on, and says whether the row is well formed. */
function readRow(row: unknown, columns: number, numbers: Int8Array, start: number): boolean {
  if (typeof row !== 'string' || row.length !== columns) return false;
  for (let column = 0; column < columns; column++) {
    const number = NUMBER_BY_CODE[row.charCodeAt(column)] ?? BLANK;
    if (number === BLANK) return false;
    numbers[start + column] = number;
  }
  return true;
}

function rowProblem(row: unknown, columns: number): string {
  if (typeof row !== 'string') return `must be a string, not ${shown(row)}`;
  const invalid = /[^0-8#]/u.exec(row);
  if (invalid)
    return `holds the character ${shown(invalid[0])}, but only "0" to "8" and "#" may appear`;
  return `has length ${row.length} and row 1 has length ${columns}, but all must be the same`;
}

/** The index of the cell at this point. `name` is what an error calls it. */
export function readPoint(size: Size, point: Point, name: string): number {
  const isWhole = Number.isInteger(point?.column) && Number.isInteger(point.row);
  if (isWhole && contains(size, point)) return indexOf(size, point);
  const wanted = `a whole column from 0 to ${size.columns - 1} and row from 0 to ${size.rows - 1}`;
  const given = `column ${shown(point?.column)} and row ${shown(point?.row)}`;
  throw new Error(`${name} must be on the board, with ${wanted}, not ${given}.`);
}
