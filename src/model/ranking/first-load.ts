// The little that the first load needs to know of the ranking.
import type { Field } from '../minefield.ts';
import { mainPresetOf, PRESETS } from '../shared/presets.ts';

/** The name of the meta tag by which a server tells the page that it keeps a ranking. */
export const RANKING_META_NAME = 'marblesweeper-ranking';

/** Where a browser keeps the results that have yet to arrive, by ticket. */
export const UNSENT = 'marblesweeper/unsent';

/** This board if it can be ranked, and else Beginner. */
export function rankableBoard(field: Field): Field {
  return mainPresetOf(field) ? field : PRESETS.beginner;
}
