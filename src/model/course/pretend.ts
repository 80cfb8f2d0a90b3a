// Runs in the sandbox: a pretend solver, server and disk, on which to play the exercises on slow work.
import {
  defer,
  map,
  merge,
  mergeMap,
  of,
  switchMap,
  throwError,
  timer,
  type Observable,
} from 'rxjs';
import { answersOf, deliveryOf, hintsOf, repliesOf, restsOf, savesOf } from './slow-work.ts';

/** For each exercise, the student's stream on these turns, which are numbered from 1. */
export function slowWorkOn(turn$: Observable<unknown>): Record<string, () => Observable<unknown>> {
  const move$ = turn$.pipe(map((_, index) => index + 1));
  let tries = 0;
  /** Each subscription is another try. */
  const work = (ms: number, words: string, fails = (): boolean => false): Observable<string> =>
    defer(() => {
      const text = words.replace('#', String(++tries));
      return timer(ms).pipe(
        switchMap(() => (fails() ? throwError(() => new Error('It failed.')) : of(text))),
      );
    });
  return {
    share: () => {
      const hint$ = hintsOf(move$, () => work(300, 'search #'));
      return merge(hint$, hint$);
    },
    catch: () => answersOf(move$, (move) => work(300, `hint ${move}`, () => move % 2 === 0)),
    retry: () =>
      move$.pipe(
        mergeMap(() =>
          deliveryOf(
            work(100, 'ranked by try #', () => tries % 4 > 0),
            300,
          ),
        ),
      ),
    debounce: () => restsOf(move$, 1000),
    exhaust: () => repliesOf(move$, (move) => work(2000, `reply ${move}`)),
    concat: () => savesOf(move$, (move) => work(move % 2 ? 1500 : 100, `saved ${move}`)),
  };
}
