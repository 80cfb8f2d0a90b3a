import { map, Observable, startWith, switchMap, type Subscription } from 'rxjs';

export function bindGames<Game>(
  restart$: Observable<unknown>,
  newGame: () => Game,
  bind: (game: Game) => Subscription,
): Subscription {
  return restart$
    .pipe(
      startWith(null),
      map(() => newGame()),
      switchMap((game) => new Observable(() => bind(game))),
    )
    .subscribe();
}
