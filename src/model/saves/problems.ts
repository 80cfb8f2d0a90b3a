import { map, scan, type Observable } from 'rxjs';
import type { SavedGame } from '../records/saved-game.ts';

/** `unsaved`: a game is stored nowhere. `unfiled`: a finished one is safe, but not in the history. */
export type Problem = 'unsaved' | 'unfiled';

interface Attempt {
  readonly saved: Pick<SavedGame, 'id' | 'state'>;
  /** Whether localStorage has the save, and whether the database has. */
  readonly isHeld: boolean;
  readonly isStored: boolean;
}

/**
 * The worst that is wrong with any game's latest save, or null (n). Here the saves of two games
 * fail (a, b) and later work (A, B), so until then a game is unsaved (u).
 *
 *     attempt$   -a-b-B-A
 *     problems   -u-u-u-n
 */
export function problemsOf(attempt$: Observable<Attempt>): Observable<Problem | null> {
  return attempt$.pipe(
    scan((failed: Attempt[], attempt) => {
      const others = failed.filter(({ saved }) => saved.id !== attempt.saved.id);
      return attempt.isStored ? others : [...others, attempt];
    }, []),
    map((failed) => {
      if (failed.some(({ isHeld }) => !isHeld)) return 'unsaved';
      return failed.some(({ saved }) => saved.state === 'closed') ? 'unfiled' : null;
    }),
  );
}
