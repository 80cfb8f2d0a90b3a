import { placeOf } from '../shared/words.ts';
import type { VisibleBoard } from './visible-board.ts';

/** "the 2 at row 3, column 5" */
export function clueName(board: VisibleBoard, clue: number): string {
  return `the ${board.numbers[clue]} at ${placeOf(board, clue)}`;
}

/** "a and b", "a; b; and c": semicolons, because each place has a comma of its own. */
export function listed(items: readonly string[]): string {
  if (items.length <= 2) return items.join(' and ');
  return `${items.slice(0, -1).join('; ')}; and ${items.at(-1)}`;
}
