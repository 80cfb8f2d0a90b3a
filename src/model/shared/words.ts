import { pointOf, type Size } from '../grid.ts';

/** "1 mine", "2,000 games". */
export function counted(count: number, noun: string): string {
  const grouped = String(count).replace(/\B(?=(\d{3})+$)/g, ',');
  return `${grouped} ${noun}${count === 1 ? '' : 's'}`;
}

/** "row 3, column 5": people count from 1. */
export function placeOf(size: Size, cell: number): string {
  const { column, row } = pointOf(size, cell);
  return `row ${row + 1}, column ${column + 1}`;
}
