import { pointOf, type Size } from '../grid.ts';

/** The cells in order of their distance from one. What is nearest is the easiest to see. */
export function nearestFirst(size: Size, from: number, cells: Iterable<number>): number[] {
  const centre = pointOf(size, from);
  const distance = (cell: number): number => {
    const { column, row } = pointOf(size, cell);
    return (column - centre.column) ** 2 + (row - centre.row) ** 2;
  };
  return [...cells].sort((a, b) => distance(a) - distance(b));
}
