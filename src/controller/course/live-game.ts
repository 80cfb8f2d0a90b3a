// Runs in the sandbox: the real core, with one exercise's function in the place of one of its parts.
import {
  map,
  merge,
  NEVER,
  ReplaySubject,
  Subject,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Face } from '../../model/cell.ts';
import { Game, type Inputs } from '../../model/game.ts';
import type { CellMove } from '../../model/move.ts';
import type { Scene } from '../../model/scene.ts';
import { named } from '../../model/trace/tags.ts';
import { bindBanner } from '../../view/banner.ts';
import { BoardView } from '../../view/board.ts';
import { CellView } from '../../view/cell.ts';
import { bindGames } from '../../view/course/answers/bind-again.ts';
import { bindFace } from '../../view/course/answers/bind-face.ts';
import { bindBoard } from '../../view/course/answers/board-triad.ts';
import { bindCell } from '../../view/course/answers/cell-triad.ts';
import { mountBanner } from '../../view/course/answers/clean-up.ts';
import { movesOn } from '../../view/course/answers/events.ts';
import { movesIn } from '../../view/course/answers/one-listener.ts';
import { bindViews } from '../../view/course/answers/two-views.ts';
import { LivePage } from '../../view/course/live-page.ts';
import { bindScoreboard } from '../../view/scoreboard.ts';
import { BoardController } from '../board.ts';
import { CellController } from '../cell.ts';

const [ROWS, MINES] = [4, 4];

export function mountCore(
  root: HTMLElement,
  { exercise, columns }: { exercise: string; columns: number },
  inputs: Inputs,
): Subscription {
  const page = new LivePage(root, exercise !== 'clean-up');
  const view = new BoardView();
  const board = new BoardController(view);
  const restarts = new Subject<void>();
  const newGame = (): Game => new Game({ columns, rows: ROWS, mines: MINES }, inputs);

  /** The core's parts, of which each exercise replaces some. */
  const core = {
    board: (game: Game): Subscription => board.show(game),
    counter: (game: Game): Subscription => bindScoreboard(game),
    banner: (game: Game): Subscription => bindBanner(game),
    moves: (): Observable<CellMove> => named('move$', movesIn(page.grid, page.cells)),
  };
  const replaced: Record<string, Partial<typeof core>> = {
    'bind-face': {
      board: (game) => {
        CellView.prototype.bind = function (face$) {
          return bindFace(this.element, face$);
        };
        return board.show(game);
      },
    },
    events: {
      moves: () =>
        merge(
          ...page.cells.map((on, cell) =>
            named('move$', movesOn(on)).pipe(map((kind) => ({ kind, cell }))),
          ),
        ),
    },
    'clean-up': {
      banner: (game) => mountBanner(page.result, game.status$, () => restarts.next()),
    },
    'cell-triad': {
      moves: () => NEVER,
      board: (game) => {
        CellController.prototype.show = function (model) {
          const cell = game.cells.findIndex((other) => other === model);
          const own = Object.assign(new CellView(), {
            element: this.element,
            move$: movesOn(this.element),
          });
          return bindCell({ face$: model.face$, play: (kind) => game.play({ kind, cell }) }, own);
        };
        return board.show(game);
      },
    },
    'board-triad': {
      board: (game) =>
        bindAll(
          bindBoard(page.grid, game.cells, () => new CellController()),
          game.status$.subscribe((status) => view.showStatus(status)),
        ),
    },
    'two-views': {
      moves: () => NEVER,
      counter: () => bindAll(),
      board: (game) => {
        // The cells must be there to be listened to.
        board.show(game).unsubscribe();
        const faces = (): Face[] => game.cells.map(({ face }) => face);
        const next = (_: Face[], move: CellMove): Face[] => (game.play(move), faces());
        const [cells, counter] = [
          viewOf(game, (scene) => board.show(scene)),
          viewOf(game, bindScoreboard),
        ];
        return bindViews(core.moves(), { first: faces(), next }, cells, counter);
      },
    },
  };

  const parts = { ...core, ...replaced[exercise] };
  const bind = (game: Game): Subscription =>
    bindAll(
      parts.board(game),
      parts.counter(game),
      parts.banner(game),
      parts.moves().subscribe((move) => game.play(move)),
    );
  return bindGames(merge(page.restart$, restarts), newGame, bind);
}

/** One of the core's views, on a stream of all the faces. */
function viewOf(
  game: Game,
  bind: (scene: Scene) => Subscription,
): (faces$: Observable<Face[]>) => Subscription {
  return (faces$) => {
    const latest = new ReplaySubject<Face[]>(1);
    const { field, status$, isHidden$, seconds$ } = game;
    const cells = game.cells.map(({ face }, cell) => ({
      face,
      face$: latest.pipe(map((faces) => faces[cell]!)),
    }));
    const minesLeft$ = latest.pipe(
      map((faces) => MINES - faces.filter((face) => face === 'flag').length),
    );
    return bindAll(
      bind({ field, cells, status$, isHidden$, seconds$, minesLeft$ }),
      faces$.subscribe(latest),
    );
  };
}
