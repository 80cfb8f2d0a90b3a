import {
  catchError,
  defer,
  map,
  of,
  race,
  repeat,
  takeWhile,
  timer,
  type Observable,
  type ObservableInput,
} from 'rxjs';
import { Refusal, type Receipt, type RefusalCode, type Submission } from './protocol.ts';

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 60_000;

/** These say nothing against the result itself, so it is worth sending again. */
const PASSING: readonly RefusalCode[] = [
  'unavailable',
  'too-often',
  'clock-wrong',
  'sign-in-needed',
  'cross-site',
];

/** What became of one try at sending a result. */
export type Delivery = { readonly submission: Submission } & (
  | { readonly kind: 'ranked'; readonly receipt: Receipt }
  | { readonly kind: 'kept' | 'refused'; readonly refusal: Refusal }
  | { readonly kind: 'withdrawn' }
);

/** It gives null if the result has been withdrawn meanwhile. */
type Send = (submission: Submission) => ObservableInput<Receipt | null>;

/**
 * Sends a result until it is ranked or refused, waiting twice as long after each failure, or
 * until `wake$` says that things have changed. Here a dash is a second, and k means kept.
 *
 *     wake$         --------w-
 *     delivery$     k-k---k-r-
 */
export function deliveryOf(
  submission: Submission,
  send: Send,
  wake$: Observable<unknown>,
): Observable<Delivery> {
  const waitMs = (failures: number): number =>
    Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS);
  return defer(() => send(submission)).pipe(
    map((receipt): Delivery =>
      receipt ? { kind: 'ranked', submission, receipt } : { kind: 'withdrawn', submission },
    ),
    catchError((error: Error) => {
      const refusal = error instanceof Refusal ? error : new Refusal('unavailable', error.message);
      const kind = PASSING.includes(refusal.code) ? 'kept' : 'refused';
      return of<Delivery>({ kind, submission, refusal });
    }),
    repeat({ delay: (failures) => race(timer(waitMs(failures)), wake$) }),
    takeWhile(({ kind }) => kind === 'kept', true),
  );
}
