import { NEVER, type Observable } from 'rxjs';
import type { Game } from '../../src/model/game.ts';

/**
 * The same stream as `game.minesLeft$`, from the cells' `mark$`. Sum them in a tree, as
 * `combineInTree` in src/model/outcome.ts does, with no more than 16 streams at a node.
 */
export function minesLeftOf({ cells, field }: Pick<Game, 'cells' | 'field'>): Observable<number> {
  return NEVER;
}
