import { sameCategory, type Category } from '../records/category.ts';
import { MAIN_PRESETS, PRESETS } from '../shared/presets.ts';

/** The boards that the chooser always offers, since each may have a ranking. */
export const MAIN_BOARDS = [false, true].flatMap((noGuess) =>
  MAIN_PRESETS.map((id): Category => ({ ...PRESETS[id], noGuess })),
);

/** Adds the boards that are new at the end, so that each keeps its place in the chooser. */
export function withBoards(known: readonly Category[], more: readonly Category[]): Category[] {
  return [...known, ...more.filter((board) => !known.some((other) => sameCategory(board, other)))];
}
