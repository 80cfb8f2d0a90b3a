import { scan, type Observable } from 'rxjs';
import { isClosed } from './saves.ts';
import type { Write } from './writes.ts';

/** `unsaved`: a game is stored nowhere. `unfiled`: a finished one is safe, but not in the history. */
export type Problem = 'unsaved' | 'unfiled';

/**
 * Each game's latest write, if the database refused it. Here the writes of two games fail (a, b)
 * and later work (A, B), so until then a game is unsaved (u).
 *
 *     write$     -a-b-B-A
 *     problems   -u-u-u-n
 */
export function refusedOf(write$: Observable<Write>): Observable<readonly Write[]> {
  return write$.pipe(
    scan((refused: Write[], write) => {
      const others = refused.filter(({ saved }) => saved.id !== write.saved.id);
      return write.isInDatabase ? others : [...others, write];
    }, []),
  );
}

/** The worst that follows from these refusals. */
export function problemOf(refused: readonly Write[]): Problem | null {
  if (refused.some(({ isInLocalStorage }) => !isInLocalStorage)) return 'unsaved';
  return refused.some(isClosed) ? 'unfiled' : null;
}
