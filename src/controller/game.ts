import { combineLatest, withLatestFrom, type Observable, type Subscription } from 'rxjs';
import { bindAll, bindLatest } from '../model/binding.ts';
import type { Game } from '../model/game.ts';
import type { Setup } from '../model/record.ts';
import type { Scene } from '../model/scene.ts';
import type { Session } from '../model/session.ts';
import { bindBanner } from '../view/banner.ts';
import type { BoardView } from '../view/board.ts';
import { bindPauseButton } from '../view/controls.ts';
import { bindScoreboard } from '../view/scoreboard.ts';
import { BoardController } from './board.ts';

interface Needs {
  readonly session: Session;
  /** What the board shows. In the plain game, this is `session.game$`. */
  readonly scene$: Observable<Scene>;
  readonly board: BoardView;
  readonly newGame$: Observable<Setup>;
  readonly pauseOrResume$: Observable<unknown>;
}

/** Binds the game to the page, until the subscription ends. Every feature has this shape too. */
export function mountGame({
  session,
  scene$,
  board,
  newGame$,
  pauseOrResume$,
}: Needs): Subscription {
  const cells = new BoardController(board);
  // Pause belongs to the game on the board. Under a scene that takes no moves, that is the session's.
  const played$ = combineLatest([scene$, session.game$], (scene, game) =>
    takesMoves(scene) ? scene : game,
  );
  return bindAll(
    // From the model to the views.
    scene$
      .pipe(bindLatest((scene) => bindAll(cells.show(scene), bindScoreboard(scene))))
      .subscribe(),
    played$.pipe(bindLatest(bindPauseButton)).subscribe(),
    session.game$.pipe(bindLatest(bindBanner)).subscribe(),

    // From the player to the model.
    newGame$.subscribe((setup) => session.start(setup)),
    pauseOrResume$.pipe(withLatestFrom(played$)).subscribe(([, game]) => {
      game.play({ kind: game.status === 'paused' ? 'resume' : 'pause' });
    }),

    () => board.clear(),
  );
}

function takesMoves(scene: Scene): scene is Scene & Pick<Game, 'status' | 'play'> {
  return 'play' in scene;
}
