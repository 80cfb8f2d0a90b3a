import { catchError, map, merge, of, takeWhile, timer, type Observable } from 'rxjs';
import type { Layout } from '../minefield.ts';

/** A shorter wait goes unnoticed. */
const NOTICED_MS = 200;
const TIMEOUT_MS = 4000;

export type FirstReveal =
  | { readonly kind: 'waiting' }
  | { readonly kind: 'ranked'; readonly layout: Layout }
  | { readonly kind: 'ordinary'; readonly error: Error };

/**
 * What becomes of a ranked game's first reveal. It is never dropped: if the ticket's mines do not
 * come, the player is told of the wait, w, and then gets an ordinary game, o.
 *
 *     layout$   ----------------
 *     reveal$   200ms w 3799ms o
 */
export function firstRevealOf(layout$: Observable<Layout>): Observable<FirstReveal> {
  const ordinary = (error: Error): FirstReveal => ({ kind: 'ordinary', error });
  return merge(
    layout$.pipe(
      map((layout): FirstReveal => ({ kind: 'ranked', layout })),
      catchError((error: Error) => of(ordinary(error))),
    ),
    timer(NOTICED_MS).pipe(map((): FirstReveal => ({ kind: 'waiting' }))),
    timer(TIMEOUT_MS).pipe(map(() => ordinary(new Error('The ranking cannot be reached.')))),
  ).pipe(takeWhile(({ kind }) => kind === 'waiting', true));
}
