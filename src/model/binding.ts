import {
  Observable,
  Subscription,
  switchMap,
  type OperatorFunction,
  type TeardownLogic,
} from 'rxjs';

/**
 * Binds each new value, having first let go of the one before. This is all there is to a reset.
 * The last binding outlasts a source that completes: it ends when the result is unsubscribed from.
 */
export function bindLatest<T>(bind: (value: T) => TeardownLogic): OperatorFunction<T, never> {
  return switchMap((value) => new Observable<never>(() => bind(value)));
}

/** Many bindings as one. Unsubscribing lets go of them in this order. */
export function bindAll(...bindings: TeardownLogic[]): Subscription {
  const all = new Subscription();
  for (const binding of bindings) all.add(binding);
  return all;
}
