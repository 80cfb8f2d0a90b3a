import { shown } from '../checks.ts';
import { contains, indexOf, type Point, type Size } from '../grid.ts';
import { fieldProblem } from '../minefield.ts';
import { COVERED, type VisibleBoard } from './visible-board.ts';

/** What the player sees. A flagged cell is just a covered one: the solver trusts no flag. */
export interface Position {
  /** How many mines the whole board holds. */
  readonly mines: number;
  /** One string to a row: `0` to `8` for an open cell, `#` for a covered one. */
  readonly view: readonly string[];
}

const HASH = '#'.charCodeAt(0);
const ZERO = '0'.charCodeAt(0);

/** Throws an error that names the cause if the position is malformed. */
export function readPosition(position: Position): VisibleBoard {
  const problem = shapeProblem(position);
  if (problem) throw new Error(problem);
  const { mines, view } = position;
  const columns = view[0]!.length;
  const numbers = new Int8Array(columns * view.length);
  view.forEach((text, row) => {
    for (let column = 0; column < columns; column++) {
      const code = text.charCodeAt(column);
      numbers[row * columns + column] = code === HASH ? COVERED : code - ZERO;
    }
  });
  return { columns, rows: view.length, mines, numbers };
}

function shapeProblem(position: Position): string | null {
  if (!Array.isArray(position?.view)) {
    return 'A position needs a count of "mines" and a "view", which is an array of strings.';
  }
  const view: readonly unknown[] = position.view;
  const columns = typeof view[0] === 'string' ? view[0].length : 1;
  const sizeProblem = fieldProblem({ columns, rows: view.length, mines: 0 });
  if (sizeProblem) return sizeProblem;
  for (let row = 0; row < view.length; row++) {
    const problem = rowProblem(view[row], columns);
    if (problem) return `Row ${row + 1} of the view ${problem}.`;
  }
  if (Number.isInteger(position.mines) && position.mines >= 0) return null;
  return `Mines must be a whole number, 0 or more, not ${shown(position.mines)}.`;
}

function rowProblem(row: unknown, columns: number): string | null {
  if (typeof row !== 'string') return `must be a string, not ${shown(row)}`;
  const invalid = /[^0-8#]/u.exec(row);
  if (invalid)
    return `holds the character ${shown(invalid[0])}, but only "0" to "8" and "#" may appear`;
  if (row.length === columns) return null;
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
