import { merge, Subject, type Subscription } from 'rxjs';
import type { Game } from '../model/game.ts';
import type { Field } from '../model/minefield.ts';
import type { Move } from '../model/move.ts';
import type { Setup } from '../model/record.ts';
import type { Scene } from '../model/scene.ts';
import type { Session } from '../model/session.ts';
import { isOver } from '../model/status.ts';
import { BannerView } from '../view/banner.ts';
import { ControlsView } from '../view/controls.ts';
import { ScoreboardView } from '../view/scoreboard.ts';
import { bindLatest } from './binding.ts';
import { BoardController } from './board.ts';

/** Binds the session to the views, and turns what the player asks for into moves and games. */
export class GameController {
  readonly board = new BoardController();
  readonly banner = new BannerView();

  readonly #scoreboard = new ScoreboardView();
  readonly #controls = new ControlsView();
  readonly #retries = new Subject<Game>();
  readonly #session: Session;
  readonly #nextSetup: (field?: Field) => Setup;

  /** Each game whose mines have just been laid out again. */
  readonly retried$ = this.#retries.asObservable();

  /** `nextSetup` decides what a new game is: on this field, or with none, on one like the last. */
  constructor(session: Session, nextSetup: (field?: Field) => Setup) {
    this.#session = session;
    this.#nextSetup = nextSetup;

    session.game$.pipe(bindLatest((game) => this.#showStatus(game))).subscribe();
    this.#controls.newGame$.subscribe(() => this.newGame());
    this.#controls.pauseOrResume$.subscribe(() => this.#pauseOrResume());
    merge(this.#controls.retry$, this.banner.retry$).subscribe(() => this.retry());
  }

  /** Puts the board on the page, and keeps it showing the latest scene. */
  showBoard(): void {
    const { scene$ } = this.#session;
    const isLive = (scene: Scene): boolean => scene === this.#session.game;
    scene$.pipe(bindLatest((scene) => this.board.show(scene, isLive(scene)))).subscribe();
    scene$.pipe(bindLatest((scene) => this.#scoreboard.bind(scene))).subscribe();
  }

  /** A move by the player. While the page shows another scene, it would be made blind. */
  play(move: Move): void {
    if (this.#session.scene === this.#session.game) this.#session.play(move);
  }

  newGame(field?: Field): void {
    this.#session.start(this.#nextSetup(field));
  }

  /** The same mines again. The player has seen them, so it is practice. */
  retry(): void {
    const { game } = this.#session;
    if (!game.board.layout) return this.newGame();
    this.#session.start({ ...game.record, mode: 'classic', practice: true });
    this.#retries.next(game);
  }

  #pauseOrResume(): void {
    this.#session.visit(null);
    this.play({ kind: this.#session.game.status === 'paused' ? 'resume' : 'pause' });
  }

  #showStatus(game: Game): Subscription {
    this.banner.clear();
    return game.status$.subscribe((status) => {
      this.#controls.show(status);
      if (isOver(status)) this.banner.show(status, game.elapsedMs);
    });
  }
}
