import { combineLatest, connect, map, startWith, switchMap, take, type Observable } from 'rxjs';
import type { Advice } from '../solver/advice.ts';

/** How much of the advice is given: whether there is a safe move, where to look, or which and why. */
export type Grade = 'whether' | 'where' | 'why';

export interface Hint {
  readonly grade: Grade;
  readonly advice: Advice;
}

const GRADES: readonly Grade[] = ['whether', 'where', 'why'];

/**
 * One grade more for each press, all from one answer. A change takes the hint back (n), drops an
 * answer that is on its way, and starts the grades again.
 *
 *     scene$    m----------m--m-----
 *     press$    -p---p-p-p--p--p----
 *     advice$    ---a       --!---a
 *     hints$    n---12-3---n--n---1-
 */
export function hintsOf(
  scene$: Observable<unknown>,
  press$: Observable<unknown>,
  advice$: Observable<Advice>,
): Observable<Hint | null> {
  const hint$ = press$.pipe(
    connect((shared$) =>
      combineLatest({
        grade: shared$.pipe(
          take(GRADES.length),
          map((_, earlier) => GRADES[earlier]!),
        ),
        advice: shared$.pipe(
          take(1),
          switchMap(() => advice$),
        ),
      }),
    ),
  );
  return scene$.pipe(switchMap(() => hint$.pipe(startWith(null))));
}
