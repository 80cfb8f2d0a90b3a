export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** A place on the board, counted from 0. */
export interface Point {
  readonly column: number;
  readonly row: number;
}

/** The model names a cell by its index: its place in reading order, from 0. */
export function indexOf({ columns }: Size, { column, row }: Point): number {
  return row * columns + column;
}

export function pointOf({ columns }: Size, index: number): Point {
  return { column: index % columns, row: Math.floor(index / columns) };
}

export function contains({ columns, rows }: Size, { column, row }: Point): boolean {
  return column >= 0 && column < columns && row >= 0 && row < rows;
}

/** The indices of the up to eight cells that touch this one. */
export function neighboursOf(size: Size, index: number): number[] {
  const { column, row } = pointOf(size, index);
  const neighbours: number[] = [];
  for (let y = Math.max(row - 1, 0); y <= Math.min(row + 1, size.rows - 1); y++) {
    for (let x = Math.max(column - 1, 0); x <= Math.min(column + 1, size.columns - 1); x++) {
      if (x !== column || y !== row) neighbours.push(y * size.columns + x);
    }
  }
  return neighbours;
}

/** Cuts a list in reading order into rows. */
export function inRows<T>(items: readonly T[], width: number): T[][] {
  const length = Math.ceil(items.length / width);
  return Array.from({ length }, (_, row) => items.slice(row * width, (row + 1) * width));
}
