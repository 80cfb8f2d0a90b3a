import { catchError, EMPTY, from, fromEvent, switchMap } from 'rxjs';
import { byId, clicksOn } from '../../view/dom.ts';
import type { App } from '../app/app.ts';
import type { Coach } from './coach.ts';

/** No-guess boards, and the coach: hints, chances, the auto-player and the verdict on a loss. */
export function plugIn(app: App): void {
  const { session } = app;
  const noGuess = byId<HTMLInputElement>('no-guess');
  let coach: Coach | undefined;

  const call = (task: keyof Coach): void => {
    const { game } = session;
    app.lazily(import('./coach.ts'), ({ Coach }) => {
      // A game that has started meanwhile asked for nothing.
      if (game === session.game) return (coach ??= new Coach(app))[task]();
    });
  };

  clicksOn(byId('hint')).subscribe(() => call('hint'));
  clicksOn(byId('chances')).subscribe(() => call('toggleChances'));
  clicksOn(byId('auto-play')).subscribe(() => call('toggleAutoPlayer'));
  app.preload(() => import('./coach.ts'));
  session.game$
    .pipe(switchMap((game) => game.status$))
    .subscribe((status) => status === 'lost' && call('reviewLoss'));

  fromEvent(noGuess, 'change').subscribe(() => {
    app.settings.change({ mode: noGuess.checked ? 'no-guess' : 'classic' });
    app.game.newGame();
  });
  session.game$.subscribe((game) => {
    noGuess.checked = game.mode === 'no-guess';
    if (noGuess.checked) app.lazily(import('./no-guess.ts'), ({ prepare }) => prepare(app, game));
  });

  // Set at once, so that a no-guess game is never dealt by chance, even if its code cannot be had.
  session.setDealer('no-guess', (...request) =>
    from(import('./no-guess.ts')).pipe(
      switchMap(({ deal }) => deal(app, ...request)),
      catchError(() => {
        app.messages.warn('No-guess could not be loaded. Switch it off for an ordinary game.');
        return EMPTY;
      }),
    ),
  );
}
