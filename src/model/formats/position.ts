// What a player sees, a row to a line. In a .mine file, "columns x rows x mines" comes first.
import type { Face } from '../cell.ts';
import { refuse } from '../checks.ts';
import type { Size } from '../grid.ts';
import { fieldProblem, MAX_SIDE } from '../minefield.ts';
import { counted } from '../shared/words.ts';
import { kindOfText } from './text-kind.ts';
import { label, linesOf } from './text.ts';

/** A game as somebody saw it. It has no layout, and its flags may be wrong. */
export interface GivenPosition extends Size {
  /** Null if the text does not say. */
  readonly mines: number | null;
  /** In reading order. */
  readonly faces: readonly Face[];
}

/** No layout of mines fits the position. */
export class Contradiction extends Error {
  readonly position: GivenPosition;
  /** The cell whose number cannot be met, or null if the mine count is at fault. */
  readonly brokenClue: number | null;

  constructor(message: string, position: GivenPosition, brokenClue: number | null) {
    super(message);
    this.position = position;
    this.brokenClue = brokenClue;
  }
}

const HEADER = /^\s*(\d+) *[x×] *(\d+)(?: *[x×] *(\d+))?(?!\S)/i;
const SEPARATORS = /[\s,]/g;

/** Throws an error that names the cause. Whether the numbers fit together is for the solver to say. */
export function readPositionText(text: string): GivenPosition {
  const [header = '', columns, rows, count] = HEADER.exec(text) ?? [];
  const size = header ? { columns: Number(columns), rows: Number(rows) } : sizeOfRows(text);
  const mines = count ? Number(count) : null;
  refuse(fieldProblem({ ...size, mines: mines ?? 0 }));
  const symbols = rowsIn(text.slice(header.length).trim(), size).join('');
  return { ...size, mines, faces: symbols.split('').map(faceOf) };
}

function sizeOfRows(text: string): Size {
  const lines = text.trim().split(/[\r\n]\s*/, MAX_SIDE + 1);
  const first = lines[0]!;
  if (kindOfText(text) !== 'position') {
    refuse(`A position starts with a row of cells, or a size like 9x9x10, not "${label(first)}".`);
  }
  return { columns: first.replace(SEPARATORS, '').length, rows: lines.length };
}

function rowsIn(body: string, { columns, rows }: Size): string[] {
  // A box for one line of text turns the line ends of a paste into spaces.
  const isOneLine = rows > 1 && !/[\r\n]/.test(body);
  const found: string[] = [];
  for (const line of linesOf(isOneLine ? body.replace(/\s+/g, '\n') : body)) {
    const row = line.length === columns ? line : line.replace(SEPARATORS, '');
    if (found.length === rows) {
      // A remark may follow the rows, but no further row.
      if (/^[\dFHOI?.#_*]+$/i.test(row))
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
