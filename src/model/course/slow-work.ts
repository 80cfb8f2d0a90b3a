// What the coach, the saves and the ranking do about slow work, each with nothing else around it.
import {
  catchError,
  concatMap,
  debounceTime,
  exhaustMap,
  of,
  retry,
  share,
  switchMap,
  type Observable,
} from 'rxjs';

type Work = (position: number) => Observable<string>;

/** One search for each position, however many listen. */
export function hintsOf(position$: Observable<number>, solve: Work): Observable<string> {
  return position$.pipe(switchMap(solve), share());
}

/** A search that fails gives 'no hint', and the next position is searched as usual. */
export function answersOf(position$: Observable<number>, solve: Work): Observable<string> {
  return position$.pipe(
    switchMap((position) => solve(position).pipe(catchError(() => of('no hint')))),
  );
}

/** Three tries, `ms` apart, and then 'unsent'. */
export function deliveryOf(request$: Observable<string>, ms: number): Observable<string> {
  return request$.pipe(
    retry({ count: 2, delay: ms }),
    catchError(() => of('unsent')),
  );
}

/** Each position that has stood for `ms`. */
export function restsOf(position$: Observable<number>, ms: number): Observable<number> {
  return position$.pipe(debounceTime(ms));
}

/** A press is ignored while a request is out. */
export function repliesOf(press$: Observable<number>, send: Work): Observable<string> {
  return press$.pipe(exhaustMap(send));
}

/** Every position is written, and each after the one before. */
export function savesOf(position$: Observable<number>, write: Work): Observable<string> {
  return position$.pipe(concatMap(write));
}
