import {
  distinctUntilChanged,
  filter,
  map,
  mergeMap,
  mergeWith,
  of,
  scan,
  skip,
  startWith,
  switchMap,
  take,
  takeUntil,
  takeWhile,
  type Observable,
} from 'rxjs';
import type { Game } from '../game.ts';
import type { Naming } from '../records/name.ts';
import { reasonOf } from '../records/stored.ts';
import type { Delivery } from './delivery.ts';
import { publicNameOf } from './name.ts';
import type { Submission } from './protocol.ts';

export interface RankedWin {
  readonly game: Game;
  readonly ticket: string;
}

/** Where a ranked win stands, up to the moment when it is handed over for delivery. */
type NameState =
  | { readonly kind: 'unnamed' | 'left-unnamed' | 'erased' }
  | { readonly kind: 'bad-name'; readonly reason: string }
  | { readonly kind: 'sending'; readonly name: string };

export type WinNews = (NameState | Delivery) & { readonly game?: Game };

interface Sources {
  readonly win$: Observable<RankedWin>;
  readonly naming$: Observable<Naming>;
  readonly erased$: Observable<Game>;
  /** The game while the board shows it, and else null. */
  readonly liveGame$: Observable<Game | null>;
  readonly deliver: (submission: Submission) => Observable<Delivery | { readonly kind: 'erased' }>;
}

/**
 * What becomes of each ranked win: it is unnamed (u), and then sent (s) and ranked (r) under each
 * name. A corrected name, b, takes the place of one that is still on its way. A replay (n) hides
 * the latest message, which comes back with the game.
 *
 *     win$        -w-------------
 *     naming$     ---a-b-----b---
 *     liveGame$   g-----------n-g
 *     news$       -u-s-s--r-----r
 */
export function winNewsOf({
  win$,
  naming$,
  erased$,
  liveGame$,
  deliver,
}: Sources): Observable<WinNews> {
  return win$.pipe(
    mergeMap(({ game, ticket }) => {
      const name$ = naming$.pipe(
        filter((naming) => naming.game === game),
        map(({ name }) => name),
        takeWhile((name) => name !== null, true),
      );
      const gone$ = liveGame$.pipe(filter((live) => live !== null && live !== game));
      const back$ = liveGame$.pipe(
        skip(1),
        filter((live) => live === game),
        takeUntil(gone$),
      );
      const wasErased$ = erased$.pipe(
        filter((erased) => erased === game),
        take(1),
        takeUntil(gone$),
      );

      return name$.pipe(
        takeUntil(wasErased$),
        scan(afterNaming, UNNAMED),
        startWith(UNNAMED),
        distinctUntilChanged(),
        switchMap((state) =>
          state.kind === 'sending'
            ? deliver({ ticket, name: state.name, record: game.record }).pipe(startWith(state))
            : of(state),
        ),
        mergeWith(wasErased$.pipe(map((): NameState => ({ kind: 'erased' })))),
        switchMap((news) =>
          LASTING.includes(news.kind)
            ? back$.pipe(
                map(() => news),
                startWith(news),
              )
            : of(news),
        ),
        map((news) => ({ ...news, game })),
      );
    }),
  );
}

const UNNAMED: NameState = { kind: 'unnamed' };
const LASTING: readonly WinNews['kind'][] = ['unnamed', 'kept', 'ranked'];

/** Once a win has been sent, only another good name changes anything. */
function afterNaming(before: NameState, typed: string | null): NameState {
  const isSent = before.kind === 'sending';
  if (typed === null) return isSent ? before : { kind: 'left-unnamed' };
  try {
    const name = publicNameOf(typed);
    return isSent && before.name === name ? before : { kind: 'sending', name };
  } catch (error) {
    return isSent ? before : { kind: 'bad-name', reason: reasonOf(error) };
  }
}
