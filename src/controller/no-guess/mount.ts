import { defer, EMPTY, map, merge, Subject, switchMap, takeUntil, type Subscription } from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { NoGuessSwitch, showRefusal } from '../../view/no-guess/switch.ts';
import { lazy } from '../services/load.ts';
import type { Services } from '../services/services.ts';

const importNoGuess = lazy(() => import('./no-guess.ts'));
const failure = 'No-guess could not be loaded. Switch it off for an ordinary game.';

/** Boards that logic alone clears. Without its code there is no board, and never one by chance. */
export function mountNoGuess(services: Services): Subscription {
  const { session, commands, games, layoutSources, load } = services;
  const code$ = load(importNoGuess, { failure });
  const firstReveals = new Subject<void>();
  const refusals = new Subject<string>();
  const view = new NoGuessSwitch();

  const prepared$ = session.game$.pipe(
    switchMap((game) =>
      game.mode === 'no-guess' && !game.board.layout
        ? code$.pipe(
            switchMap(({ prepare }) => prepare(game, services)),
            reportErrors((reason) => refusals.next(reason)),
            takeUntil(firstReveals),
          )
        : EMPTY,
    ),
  );
  // A refusal stands until the next try, or the next game.
  const refusal$ = merge(refusals, merge(firstReveals, session.game$).pipe(map(() => null)));

  return bindAll(
    session.game$.subscribe(({ mode }) => view.show(mode === 'no-guess')),
    view.isOn$.subscribe((isOn) => games.startNew({ mode: isOn ? 'no-guess' : 'classic' })),
    commands.on('ordinary-game').subscribe(() => games.startNew({ mode: 'classic' })),
    refusal$
      .pipe(bindLatest((reason) => (reason ? showRefusal(reason, services.messages) : undefined)))
      .subscribe(),
    prepared$.subscribe(),
    layoutSources.add('no-guess', (game, start) =>
      defer(() => {
        firstReveals.next();
        return code$;
      }).pipe(
        switchMap(({ layoutFor }) => layoutFor(game, start, services)),
        reportErrors((reason) => refusals.next(reason)),
      ),
    ),
  );
}
