import {
  combineLatest,
  connect,
  distinctUntilChanged,
  filter,
  map,
  merge,
  mergeMap,
  pairwise,
  scan,
  startWith,
  takeWhile,
  withLatestFrom,
  type Observable,
} from 'rxjs';
import type { Game } from '../game.ts';
import type { SavedGame } from '../records/saved-game.ts';
import type { Save } from '../records/saved-parts.ts';
import { detailsOf, type OpenGame } from '../shared/open-games.ts';
import { isOver } from '../status.ts';

interface Sources {
  /** The game on the board and those that wait. */
  readonly all$: Observable<readonly OpenGame[]>;
  readonly pageState$: Observable<'open' | 'left'>;
  /** What the winner of a game has typed. */
  readonly named$: Observable<{ readonly game: Game; readonly name: string }>;
  /** The id of this load of the page. */
  readonly page: string;
  readonly now: () => number;
}

/**
 * When a game is saved, and as what: `open` (o) after each move, each second and each change of
 * place, `left` (l) once the page is going, and `closed` (c) when it ends or is dropped. Here b
 * takes the board from a, which is paused and given up until b's first reveal (r).
 *
 *     story       -r--m-b-----r----
 *     page$       ---------------l-
 *     saves of a  oo--o-(oo)--c
 *     saves of b        o-----o--l-
 *
 * After that, only the latest win is saved again, with each name that it is given.
 */
export function savesOf(sources: Sources): Observable<Save> {
  const { all$, named$, now } = sources;
  const played$ = all$.pipe(
    startWith([]),
    pairwise(),
    mergeMap(([before, after]) => after.filter(({ id }) => !before.some((open) => open.id === id))),
    // A game that arrives finished was played elsewhere.
    filter(({ game }) => !isOver(game.status)),
    mergeMap((arrived) => savesOfOne(arrived, sources)),
  );
  const withName = (save$: Observable<Save>): Observable<Save> =>
    named$.pipe(
      withLatestFrom(save$.pipe(filter(isWin))),
      filter(([named, win]) => named.game === win.game),
      map(([{ name }, { game, saved }]) => ({ game, saved: { ...saved, name, savedAt: now() } })),
    );
  return played$.pipe(connect((save$) => merge(withName(save$), save$)));
}

export function isClosed({ saved }: Save): boolean {
  return saved.state === 'closed';
}

export function isWin(save: Save): boolean {
  return isClosed(save) && save.game.status === 'won';
}

function savesOfOne(arrived: OpenGame, { all$, pageState$, page, now }: Sources): Observable<Save> {
  const { game, id } = arrived;
  const place$ = all$.pipe(
    map((all) => all.find((open) => open.id === id)),
    distinctUntilChanged(),
    scan((last, open) => ({ open: open ?? last.open, isDropped: !open }), {
      open: arrived,
      isDropped: false,
    }),
  );
  const change$ = merge(game.turn$, game.practice$, game.seconds$);
  return combineLatest([change$, place$, pageState$]).pipe(
    map(([, { open, isDropped }, pageState]): SavedGame => {
      const { record, elapsedMs } = game;
      const state = isDropped || isOver(game.status) ? 'closed' : pageState;
      const seed = record.layout ? undefined : game.random.seed;
      const details = { ...detailsOf(open), waiting: open.waiting, seed };
      return { version: 1, id, page, state, savedAt: now(), elapsedMs, record, ...details };
    }),
    takeWhile(({ state }) => state !== 'closed', true),
    // An untouched board of random mines has nothing to come back to.
    filter(({ record, seed }) => !!record.layout || record.moves.length > 0 || seed !== undefined),
    map((saved) => ({ game, saved })),
  );
}
