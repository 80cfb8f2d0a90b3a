import { map, of, startWith, switchMap, type Observable } from 'rxjs';
import { Game } from '../game.ts';
import { Timeline } from '../records/timeline.ts';
import type { Scene } from '../scene.ts';
import { changesIn } from '../shared/operators.ts';
import { sameField } from '../shared/presets.ts';
import { isOver } from '../status.ts';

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

/** Whether the next reveal is safe wherever it is, because the mines will be laid around it. */
export function isProtected(scene: Scene): boolean {
  if (!(scene instanceof Game)) return false;
  const { board, mode, rules } = scene;
  return board.layout === null && (mode === 'no-guess' || rules.firstClick !== 'none');
}

/** Whether help with the scene is help with the game: it is the game, or shows only its numbers. */
export function helpsWith(scene: Scene, game: Game): boolean {
  if (scene === game) return true;
  if (!sameField(scene.field, game.field)) return false;
  const open = [...scene.cells.keys()].filter(
    (cell) => typeof scene.cells[cell]!.face === 'number',
  );
  return (
    open.length > 0 && open.every((cell) => scene.cells[cell]!.face === game.cells[cell]!.face)
  );
}

export type Help = 'hint' | 'chances' | 'auto-play';

/** What a request for help leads to: a reason why not, a look back at a loss, or real help. */
export function answerTo(
  help: Help,
  scene: Scene,
  game: Game,
): { refusal: string } | 'review' | 'help' {
  if (scene !== game) {
    if (help === 'auto-play') return { refusal: 'It plays the live game. Go back to that first.' };
    const covered = scene.cells.filter(({ face }) => typeof face !== 'number').length;
    const isCleared = help === 'hint' && covered === scene.field.mines;
    return isCleared ? { refusal: 'Every safe cell is open here.' } : 'help';
  }
  // Help with a game that is not visible would give its numbers away while the clock stands.
  if (game.status === 'paused') return { refusal: 'The game is paused. Resume it for help.' };
  if (game.status === 'lost' && help !== 'auto-play') return 'review';
  if (isOver(game.status)) return { refusal: 'This game is over. Start a new one for help.' };
  // This is a rule of the game and no help with it, so the game keeps its standing.
  if (help === 'hint' && isProtected(game))
    return { refusal: 'The first cell that you reveal is always safe.' };
  return 'help';
}
