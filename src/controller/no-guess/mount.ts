import {
  catchError,
  EMPTY,
  ignoreElements,
  map,
  merge,
  of,
  startWith,
  Subject,
  switchMap,
  takeUntil,
  tap,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Game } from '../../model/game.ts';
import type { Layout } from '../../model/minefield.ts';
import { modeWith, switchesOf } from '../../model/shared/modes.ts';
import { bindUnlessNull, reportErrors } from '../../model/shared/operators.ts';
import { isRanked } from '../../model/shared/what-counts.ts';
import { showRefusal } from '../../view/no-guess/refusal.ts';
import { bindSwitch, switchRequests } from '../../view/shared/switch.ts';
import { lazy } from '../services/load.ts';
import type { Services } from '../services/services.ts';

const importNoGuess = lazy(() => import('./no-guess.ts'));
const failure = 'No-guess could not be loaded. Switch it off for an ordinary game.';

/** Boards that logic alone clears. Without its code there is no board, and never one by chance. */
export function mountNoGuess(services: Services): Subscription {
  const { session, commands, games, layoutSources, load, messages } = services;
  const code$ = load(importNoGuess, { failure });
  /** Null as each first reveal asks for a board, and the reason if it gets none. */
  const attempts = new Subject<string | null>();

  const layoutFor = (game: Game, start: number): Observable<Layout> =>
    code$.pipe(
      tap({ subscribe: () => attempts.next(null) }),
      switchMap((code) => code.layoutFor(game, start, services)),
      reportErrors((reason) => attempts.next(reason)),
    );
  const earlyRefusalOf = (game: Game): Observable<string> =>
    code$.pipe(
      switchMap((code) => code.prepare(game, services)),
      // Only its error matters: that is the reason.
      ignoreElements(),
      catchError(({ message }: Error) => of(message)),
      takeUntil(attempts),
    );
  // A refusal is shown until the next attempt, or the next game.
  const refusal$ = session.game$.pipe(
    switchMap((game) => {
      const needsLayout = switchesOf(game.mode).noGuess && !game.board.layout;
      return merge(attempts, needsLayout ? earlyRefusalOf(game) : EMPTY).pipe(startWith(null));
    }),
  );

  return bindAll(
    bindSwitch('no-guess', session.game$.pipe(map(({ mode }) => switchesOf(mode).noGuess))),
    switchRequests('no-guess')
      .pipe(
        withLatestFrom(session.game$),
        switchMap(([noGuess, game]) =>
          games.choose({ mode: modeWith(game.mode, { noGuess, ranked: isRanked(game) }) }),
        ),
      )
      .subscribe(),
    commands.on('ordinary-game').subscribe(() => games.startNew({ mode: 'classic' })),
    refusal$.pipe(bindUnlessNull((reason) => showRefusal(reason, messages))).subscribe(),
    layoutSources.add('no-guess', layoutFor),
  );
}
