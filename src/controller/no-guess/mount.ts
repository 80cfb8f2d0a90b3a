import {
  EMPTY,
  map,
  merge,
  Subject,
  switchMap,
  takeUntil,
  tap,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Game } from '../../model/game.ts';
import type { Layout } from '../../model/minefield.ts';
import { bindUnlessNull, reportErrors } from '../../model/shared/operators.ts';
import { NoGuessSwitch, showRefusal } from '../../view/no-guess/switch.ts';
import { lazy } from '../services/load.ts';
import type { Services } from '../services/services.ts';

const importNoGuess = lazy(() => import('./no-guess.ts'));
const failure = 'No-guess could not be loaded. Switch it off for an ordinary game.';

/** Boards that logic alone clears. Without its code there is no board, and never one by chance. */
export function mountNoGuess(services: Services): Subscription {
  const { session, commands, games, layoutSources, load, messages } = services;
  const code$ = load(importNoGuess, { failure });
  const firstReveals = new Subject<void>();
  const refusals = new Subject<string>();
  const view = new NoGuessSwitch();

  const refuse = (reason: string): void => refusals.next(reason);
  const needsLayout = (game: Game): boolean => game.mode === 'no-guess' && !game.board.layout;

  const prepare = (game: Game): Observable<unknown> =>
    code$.pipe(
      switchMap((code) => code.prepare(game, services)),
      reportErrors(refuse),
      takeUntil(firstReveals),
    );
  const layoutFor = (game: Game, start: number): Observable<Layout> =>
    code$.pipe(
      tap({ subscribe: () => firstReveals.next() }),
      switchMap((code) => code.layoutFor(game, start, services)),
      reportErrors(refuse),
    );
  // A refusal is shown until the next try, or the next game.
  const refusal$ = merge(refusals, merge(firstReveals, session.game$).pipe(map(() => null)));

  return bindAll(
    session.game$.subscribe(({ mode }) => view.show(mode === 'no-guess')),
    view.isOn$
      .pipe(
        // The switch shows the game's mode, so it stays as it was unless the game changes.
        tap((isOn) => view.show(!isOn)),
        switchMap((isOn) => games.choose({ mode: isOn ? 'no-guess' : 'classic' })),
      )
      .subscribe(),
    commands.on('ordinary-game').subscribe(() => games.startNew({ mode: 'classic' })),
    refusal$.pipe(bindUnlessNull((reason) => showRefusal(reason, messages))).subscribe(),
    session.game$
      .pipe(switchMap((game) => (needsLayout(game) ? prepare(game) : EMPTY)))
      .subscribe(),
    layoutSources.add('no-guess', layoutFor),
  );
}
