import { layMines, type Field, type Layout } from '../minefield.ts';
import { seededRandom } from '../random.ts';
import { DEFAULT_RULES } from '../rules.ts';

/** The mines of a ranked game. The page and the server each work them out from the ticket. */
export function rankedLayout(field: Field, start: number, seed: number): Layout {
  return layMines(field, start, DEFAULT_RULES.firstClick, seededRandom(seed));
}
