import {
  combineLatest,
  endWith,
  filter,
  map,
  merge,
  mergeMap,
  takeUntil,
  takeWhile,
  type Observable,
} from 'rxjs';
import type { Game } from '../game.ts';
import type { SavedGame } from '../records/saved-game.ts';
import { isOver } from '../status.ts';

/**
 * When to save a game, and as what: `open` (o) after each move and each second, `left` (l) once
 * the page is going, and `closed` (c), once, when the game ends or another takes its place.
 *
 *     game$       a-------b------
 *     moves       --m--m----m----
 *     page$       o------------l-
 *     saves of a  o-o--o--c
 *     saves of b          o-o--l-
 */
export function savesOf(
  game$: Observable<Game>,
  page$: Observable<'open' | 'left'>,
): Observable<[Game, SavedGame['state']]> {
  return game$.pipe(
    // A game that arrives finished was played elsewhere, and is not saved.
    filter((game) => !isOver(game.status)),
    mergeMap((game) =>
      combineLatest([merge(game.turn$, game.practice$, game.seconds$), page$]).pipe(
        map(([, pageState]) => pageState),
        takeWhile(() => !isOver(game.status)),
        takeUntil(game$.pipe(filter((next) => next !== game))),
        endWith('closed' as const),
        map((state): [Game, SavedGame['state']] => [game, state]),
      ),
    ),
  );
}
