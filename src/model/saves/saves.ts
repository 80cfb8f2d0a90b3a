import {
  combineLatest,
  distinctUntilChanged,
  filter,
  map,
  merge,
  mergeMap,
  pairwise,
  scan,
  startWith,
  takeWhile,
  type Observable,
} from 'rxjs';
import type { SavedGame } from '../records/saved-game.ts';
import type { OpenGame } from '../shared/open-games.ts';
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
  all$: Observable<readonly OpenGame[]>,
  page$: Observable<'open' | 'left'>,
): Observable<[OpenGame, SavedGame['state']]> {
  return all$.pipe(
    startWith([]),
    pairwise(),
    mergeMap(([before, now]) => now.filter(({ id }) => !before.some((open) => open.id === id))),
    // A game that arrives finished was played elsewhere, and is not saved.
    filter(({ game }) => !isOver(game.status)),
    mergeMap((first) => {
      const { game } = first;
      const open$ = all$.pipe(
        map((all) => all.find(({ id }) => id === first.id)),
        distinctUntilChanged(),
      );
      return combineLatest([merge(game.turn$, game.practice$, game.seconds$), open$, page$]).pipe(
        scan(
          ([last], [, open, state]): [OpenGame, SavedGame['state']] =>
            open && !isOver(game.status) ? [open, state] : [open ?? last, 'closed'],
          [first, 'open'] as [OpenGame, SavedGame['state']],
        ),
        takeWhile(([, state]) => state !== 'closed', true),
      );
    }),
  );
}
