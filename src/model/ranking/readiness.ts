import {
  catchError,
  concat,
  defer,
  distinctUntilChanged,
  ignoreElements,
  map,
  of,
  race,
  repeat,
  take,
  takeWhile,
  timer,
  NEVER,
  type Observable,
  type ObservableInput,
} from 'rxjs';
import type { Refusal } from './protocol.ts';

const WAIT_MS = 5000;

/**
 * Why a ranked game that has yet to start has no ticket, e, and null, n, once it has one. It tries
 * again every five seconds, and whenever `wake$` says that things have changed.
 *
 *     wake$      -- 5s -w-
 *     problem$   e- 5s -n-
 */
export function ticketProblemsOf(
  fetchTicket: () => ObservableInput<unknown>,
  wake$: Observable<unknown>,
): Observable<Refusal | null> {
  // Waiting signs nobody in.
  const wait = ({ code }: Refusal): Observable<never> =>
    race(wake$, code === 'sign-in-needed' ? NEVER : timer(WAIT_MS)).pipe(take(1), ignoreElements());
  return defer(fetchTicket).pipe(
    map(() => null),
    catchError((refusal: Refusal) => concat(of(refusal), wait(refusal))),
    repeat(),
    takeWhile((problem) => problem !== null, true),
    distinctUntilChanged((before, after) => before?.message === after?.message),
  );
}
