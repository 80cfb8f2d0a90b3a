import {
  combineLatest,
  distinctUntilChanged,
  endWith,
  filter,
  map,
  merge,
  mergeMap,
  pairwise,
  startWith,
  takeWhile,
  type Observable,
} from 'rxjs';
import type { Game } from '../game.ts';
import type { SavedGame } from '../records/saved-game.ts';
import type { Places } from '../shared/open-games.ts';
import { isOver } from '../status.ts';

/**
 * When to save a game, and as what: `open` (o) after each move, each second and each change of
 * place, `left` (l) once the page is going, and `closed` (c), once, when it ends or is dropped.
 * Here b takes the board from a, which is paused and given up until b's first reveal (r).
 *
 *     story       -r--m-b-----r----
 *     page$       ---------------l-
 *     saves of a  oo--o-(oo)--c
 *     saves of b        o-----o--l-
 */
export function savesOf(
  places$: Observable<Places>,
  page$: Observable<'open' | 'left'>,
): Observable<[Game, SavedGame['state']]> {
  return places$.pipe(
    startWith<Places>(new Map()),
    pairwise(),
    mergeMap(([before, now]) => [...now.keys()].filter((game) => !before.has(game))),
    // A game that arrives finished was played elsewhere, and is not saved.
    filter((game) => !isOver(game.status)),
    mergeMap((game) => {
      const place$ = places$.pipe(
        map((places) => places.get(game)),
        distinctUntilChanged(),
      );
      return combineLatest([merge(game.turn$, game.practice$, game.seconds$), place$, page$]).pipe(
        takeWhile(([, place]) => place !== undefined && !isOver(game.status)),
        map(([, , pageState]) => pageState),
        endWith('closed' as const),
        map((state): [Game, SavedGame['state']] => [game, state]),
      );
    }),
  );
}
