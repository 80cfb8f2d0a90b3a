import {
  concat,
  debounceTime,
  ignoreElements,
  race,
  startWith,
  throttle,
  timer,
  type MonoTypeOperatorFunction,
  type Observable,
} from 'rxjs';

const SHORTEST_REST_MS = 200;
const LONGEST_REST_MS = 1500;
/** Moves that come closer together than this cannot be followed by eye. */
const LULL_MS = 100;

/** Lets a change through and then rests: briefly, or for as long as the moves come in a rush. */
export function restBetween<T>(move$: Observable<unknown>): MonoTypeOperatorFunction<T> {
  const lull$ = move$.pipe(startWith(null), debounceTime(LULL_MS));
  const rest$ = race(
    concat(timer(SHORTEST_REST_MS).pipe(ignoreElements()), lull$),
    timer(LONGEST_REST_MS),
  );
  return throttle(() => rest$, { trailing: true });
}
