import { contains, indexOf, type Point, type Size } from '../grid.ts';
import {
  fieldProblem,
  layoutOf,
  MAX_SIDE,
  minesIn,
  type Field,
  type Layout,
} from '../minefield.ts';
import { damaged, type ByteReader } from './bytes.ts';

/** A board to play on, with no game. */
export interface GivenBoard {
  readonly layout: Layout;
  /** A safe cell that is opened at the start. */
  readonly start: number | null;
}

/** Every reader calls this before it allocates anything for the board. */
export function checkField(field: Field): void {
  const { columns, rows } = field;
  if (columns > MAX_SIDE || rows > MAX_SIDE) {
    const limit = `${MAX_SIDE} × ${MAX_SIDE}`;
    throw new RangeError(`The board is too large: ${columns} × ${rows} is past ${limit}.`);
  }
  const problem = fieldProblem(field);
  if (problem) throw new RangeError(problem);
}

/** Reads a list of the field's mines, each of them by `nextMine`. */
export function readMines(field: Field, nextMine: () => Point): Layout {
  checkField(field);
  const mines = new Set<number>();
  while (mines.size < field.mines) {
    const point = nextMine();
    const mine = `the mine in column ${point.column + 1}, row ${point.row + 1}`;
    if (!contains(field, point)) throw damaged(`${mine} is off the board`);
    if (mines.has(indexOf(field, point))) throw damaged(`${mine} is listed twice`);
    mines.add(indexOf(field, point));
  }
  return layoutOf(field, (index) => mines.has(index));
}

/** The commonest form of a board: its size, its number of mines, and each one's column and row. */
export function readBoard(reader: ByteReader, countedFrom: 0 | 1 = 0): Layout {
  const field = { columns: reader.u8(), rows: reader.u8(), mines: reader.u16() };
  const coordinate = (): number => reader.u8() - countedFrom;
  return readMines(field, () => ({ column: coordinate(), row: coordinate() }));
}

/** How many bytes hold a bit for each cell. */
export function packedLength({ columns, rows }: Size): number {
  return Math.ceil((columns * rows) / 8);
}

/** One bit to a cell, in reading order, from the high bit down. */
export function unpackLayout(size: Size, bits: Uint8Array): Layout {
  return layoutOf(size, (index) => ((bits[index >> 3] ?? 0) & (0x80 >> (index % 8))) !== 0);
}

export function packLayout(layout: Layout): Uint8Array {
  const isMine = minesIn(layout);
  return Uint8Array.from({ length: Math.ceil(isMine.length / 8) }, (_, byte) =>
    isMine
      .slice(8 * byte, 8 * byte + 8)
      .reduce((bits, mine, bit) => (mine ? bits | (0x80 >> bit) : bits), 0),
  );
}

export function checkMineCount(layout: Layout, stated: number): void {
  const found = minesIn(layout).filter(Boolean).length;
  if (found !== stated) throw damaged(`it states ${stated} mines, but its board has ${found}`);
}

/** Why a game cannot be opened at this point, or null if it can. */
export function startProblem(size: Size, layout: Layout, start: Point): string | null {
  if (!contains(size, start)) return 'its starting cell is off the board';
  return layout[start.row]?.[start.column] === '*' ? 'its starting cell is a mine' : null;
}
