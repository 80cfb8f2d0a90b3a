import {
  catchError,
  EMPTY,
  filter,
  map,
  skip,
  startWith,
  switchMap,
  takeUntil,
  type MonoTypeOperatorFunction,
  type Observable,
  type OperatorFunction,
  type TeardownLogic,
} from 'rxjs';
import { bindLatest } from '../binding.ts';
import type { Game } from '../game.ts';
import type { Session } from '../session.ts';
import { isOver } from '../status.ts';
import type { Turn } from '../turn.ts';

/** Hands an error to `report`, and completes. Put it inside a flattening operator to carry on. */
export function reportErrors<T>(
  report: (reason: string, error: Error) => void,
): MonoTypeOperatorFunction<T> {
  return catchError((thrown: unknown) => {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    report(error.message, error);
    return EMPTY;
  });
}

/** Ends a stream when the game that was current at its start gives way to another. */
export function untilNewGame<T>({ game$ }: Pick<Session, 'game$'>): MonoTypeOperatorFunction<T> {
  return takeUntil(game$.pipe(skip(1)));
}

/** The turns that changed something. */
export function changesIn(turn$: Observable<Turn>): Observable<Turn> {
  return turn$.pipe(filter(({ effect }) => effect.kind !== 'refused' && effect.kind !== 'wasted'));
}

/** Each game at the move that ends it, and null as the next one starts. */
export function endedGamesOf(game$: Observable<Game>): Observable<Game | null> {
  return game$.pipe(
    switchMap((game) =>
      game.turn$.pipe(
        filter(({ effect, status }) => effect.kind === 'open' && isOver(status)),
        map(() => game),
        startWith(null),
      ),
    ),
  );
}

/** Like `bindLatest`, but a null only lets go of the binding before. */
export function bindUnlessNull<T>(
  bind: (value: T) => TeardownLogic,
): OperatorFunction<T | null, never> {
  return bindLatest((value) => (value === null ? undefined : bind(value)));
}
