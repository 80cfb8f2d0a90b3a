import { neighboursOf, type Size } from '../grid.ts';
import { MAX_SIDE } from '../minefield.ts';

/** For each cell, the cells that touch it. */
export type Neighbours = readonly (readonly number[])[];

interface Tables {
  readonly neighbours: Neighbours;
  readonly steps: Neighbours;
}

const SIZES_KEPT = 8;
const tables = new Map<number, Tables>();

export function neighbourTable(size: Size): Neighbours {
  return tablesFor(size).neighbours;
}

/**
 * For each cell, what to add to its index to reach each neighbour. Runs of cells share one
 * list, so this table stays in the processor's cache, which suits the innermost loops.
 */
export function stepTable(size: Size): Neighbours {
  return tablesFor(size).steps;
}

export function touches(steps: Neighbours, cell: number, other: number): boolean {
  const around = steps[cell]!;
  for (let i = 0; i < around.length; i++) if (cell + around[i]! === other) return true;
  return false;
}

/** The tables of recent sizes are kept, as making them costs more than solving most positions. */
function tablesFor(size: Size): Tables {
  const key = size.columns * (MAX_SIDE + 1) + size.rows;
  let found = tables.get(key);
  if (!found) {
    if (tables.size === SIZES_KEPT) tables.clear();
    tables.set(key, (found = makeTables(size)));
  }
  return found;
}

function makeTables(size: Size): Tables {
  const length = size.columns * size.rows;
  const neighbours = Array.from({ length }, (_, cell) => neighboursOf(size, cell));
  let last: number[] = [];
  const steps = Array.from(neighbours, (around, cell) => {
    if (around.length !== last.length || around.some((to, i) => to - cell !== last[i])) {
      last = [];
      for (const to of around) last.push(to - cell);
    }
    return last;
  });
  return { neighbours, steps };
}
