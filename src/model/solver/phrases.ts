import { pointOf, type Size } from '../grid.ts';
import type { Sight } from './sight.ts';

/** "row 3, column 5": people count from 1. */
export function place(size: Size, cell: number): string {
  const { column, row } = pointOf(size, cell);
  return `row ${row + 1}, column ${column + 1}`;
}

/** "the 2 at row 3, column 5" */
export function clueName(sight: Sight, clue: number): string {
  return `the ${sight.numbers[clue]} at ${place(sight, clue)}`;
}

/** "1 mine", "2 mines" */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "a and b", "a; b; and c": semicolons, because each place has a comma of its own. */
export function listed(items: readonly string[]): string {
  if (items.length <= 2) return items.join(' and ');
  return `${items.slice(0, -1).join('; ')}; and ${items.at(-1)}`;
}

/** Gives the text a capital and a full stop. */
export function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/** A bad value as an error quotes it, so that "3" and 3 look different. */
export function shown(value: unknown): string {
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}
