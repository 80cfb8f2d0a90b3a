import { neighboursOf } from '../grid.ts';
import type { Anatomy } from '../records/measures.ts';

/** The groups of touching lone cells: the parts of the board that no opening helps with. */
export function islandsOf({ size, loneCells }: Anatomy): number[][] {
  const unvisited = new Set(loneCells);
  const islands: number[][] = [];
  for (const first of unvisited) {
    const island = [first];
    unvisited.delete(first);
    for (const cell of island) {
      island.push(...neighboursOf(size, cell).filter((other) => unvisited.delete(other)));
    }
    islands.push(island);
  }
  return islands;
}
