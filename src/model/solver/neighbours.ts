import { neighboursOf, type Size } from '../grid.ts';

/** For each cell, the cells that touch it. */
export type Neighbours = readonly (readonly number[])[];

const SIZES_KEPT = 8;
const tables = new Map<string, Neighbours>();

/** The tables of recent sizes are kept, as making one costs more than solving most positions. */
export function neighbourTable(size: Size): Neighbours {
  const key = `${size.columns}x${size.rows}`;
  let table = tables.get(key);
  if (!table) {
    table = Array.from({ length: size.columns * size.rows }, (_, cell) => neighboursOf(size, cell));
    if (tables.size === SIZES_KEPT) tables.clear();
    tables.set(key, table);
  }
  return table;
}
