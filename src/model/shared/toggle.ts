import { connect, exhaustMap, takeUntil, type Observable, type OperatorFunction } from 'rxjs';

/**
 * One request starts the task, and the next stops it. After a task that ended by itself, the next
 * request starts another.
 *
 *     request$   -r-r-r------r--
 *     task$       -a-b-|
 *     result     --a---a-b----a-
 */
export function toggle<T>(task: () => Observable<T>): OperatorFunction<unknown, T> {
  return connect((request$) => request$.pipe(exhaustMap(() => task().pipe(takeUntil(request$)))));
}
