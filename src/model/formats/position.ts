// A .mine file: "columns x rows x mines", then what a player sees, a row to a line.
import type { Face } from '../cell.ts';
import { refuse } from '../checks.ts';
import { fieldProblem, type Field } from '../minefield.ts';
import { counted } from '../shared/words.ts';
import { label, linesOf } from './text.ts';

/** A game as somebody saw it. It has no layout, and its flags may be wrong. */
export interface GivenPosition {
  readonly field: Field;
  /** In reading order. */
  readonly faces: readonly Face[];
}

const HEADER = /^\s*(\d+) *[x×] *(\d+) *[x×] *(\d+)(?!\S)/i;

/** Throws an error that names the cause. Whether the numbers fit together is for the solver to say. */
export function readPositionText(text: string): GivenPosition {
  const header = HEADER.exec(text);
  if (!header) {
    const first = label(linesOf(text).next().value ?? '');
    throw new RangeError(
      `A position starts with its size and mines, as in 9x9x10, not "${first}".`,
    );
  }
  const field = { columns: Number(header[1]), rows: Number(header[2]), mines: Number(header[3]) };
  refuse(fieldProblem(field));
  const rows = rowsIn(text.slice(header[0].length).trim(), field);
  return { field, faces: rows.flatMap((row) => [...row].map(faceOf)) };
}

function rowsIn(body: string, { columns, rows }: Field): string[] {
  // A box for one line of text turns the line ends of a paste into spaces.
  const isOneLine = rows > 1 && !/[\r\n]/.test(body);
  const found: string[] = [];
  for (const line of linesOf(isOneLine ? body.replace(/\s+/g, '\n') : body)) {
    const row = line.length === columns ? line : line.replace(/\s/g, '');
    if (found.length === rows) {
      // A remark may follow the rows, but no further row.
      if (/^[\dFHOI?]+$/i.test(row))
        refuse(`The position has more than its ${counted(rows, 'row')}.`);
      break;
    }
    if (row.length !== columns) {
      refuse(
        `Row ${found.length + 1} of the position has ${counted(row.length, 'cell')}, not ${columns}.`,
      );
    }
    found.push(row);
  }
  if (found.length < rows)
    refuse(`The position is cut off after ${found.length} of its ${counted(rows, 'row')}.`);
  return found;
}

function faceOf(symbol: string): Face {
  if (/[0-8]/.test(symbol)) return Number(symbol);
  return /[FO]/i.test(symbol) ? 'flag' : 'covered';
}
