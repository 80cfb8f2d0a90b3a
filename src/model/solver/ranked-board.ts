// A ticket outlives an upgrade, so its board must be the same in every release. The solver only
// says whether complete logic clears a layout, which does not depend on how the solver works.
import { layMines, type Field, type Layout } from '../minefield.ts';
import { seededRandom } from '../random.ts';
import { finish, firstCleared, type Search } from './no-guess/search.ts';

/** The first of the seed's layouts that complete logic clears from `start`. */
export function rankedSearch(field: Field, start: number, seed: number): Search<Layout> {
  const random = seededRandom(seed);
  return firstCleared(start, () => layMines(field, start, 'opening', random));
}

export function rankedNoGuessLayout(field: Field, start: number, seed: number): Layout {
  return finish(rankedSearch(field, start, seed));
}
