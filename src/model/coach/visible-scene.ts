import { map, of, startWith, switchMap, type Observable } from 'rxjs';
import { Game } from '../game.ts';
import { Timeline } from '../records/timeline.ts';
import type { Scene } from '../scene.ts';
import { changesIn } from '../shared/operators.ts';

/**
 * The scene, now and whenever what the player sees of it changes; null while it is not visible.
 * A `switchMap` on this drops every answer that has gone stale. Here g is a game, m a move, w a
 * wasted click, and p and r are pause and resume.
 *
 *     scene$          g---------n-g
 *     turns           --m-w-p-r----
 *     visibleScene$   g-g---n-g-n-g
 */
export function visibleSceneOf<S extends Scene>(
  scene$: Observable<S | null>,
): Observable<S | null> {
  return scene$.pipe(
    switchMap((scene) => {
      if (scene instanceof Timeline) return scene.changes$.pipe(map(() => scene));
      if (!(scene instanceof Game)) return of(scene);
      return changesIn(scene.turn$).pipe(
        startWith(null),
        map(() => (scene.status === 'paused' ? null : scene)),
      );
    }),
  );
}
