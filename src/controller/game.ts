import { merge, Observable, switchMap, type Subscription } from 'rxjs';
import type { Game } from '../model/game.ts';
import type { Move } from '../model/move.ts';
import { sameField, type Choice } from '../model/presets.ts';
import type { Session } from '../model/session.ts';
import { setupOf, type Settings } from '../model/settings.ts';
import { isOver } from '../model/status.ts';
import { BannerView } from '../view/banner.ts';
import { ControlsView } from '../view/controls.ts';
import { ScoreboardView } from '../view/scoreboard.ts';
import { BoardController } from './board.ts';

/** Binds the session to the views, and turns what the player asks for into moves and games. */
export class GameController {
  readonly board = new BoardController();
  readonly banner = new BannerView();

  readonly #scoreboard = new ScoreboardView();
  readonly #controls = new ControlsView();
  readonly #session: Session;
  readonly #settings: Settings;

  constructor(session: Session, settings: Settings) {
    this.#session = session;
    this.#settings = settings;

    bindLatest(session.game$, (game) => this.#showStatus(game));
    this.#controls.newGame$.subscribe(() => this.newGame());
    this.#controls.pauseOrResume$.subscribe(() => this.pauseOrResume());
    merge(this.#controls.retry$, this.banner.retry$).subscribe(() => this.retry());
  }

  /** Puts the board on the page, and keeps it showing the latest scene. */
  showBoard(): void {
    const { scene$ } = this.#session;
    bindLatest(scene$, (scene) => this.board.show(scene, scene === this.#session.game));
    bindLatest(scene$, (scene) => this.#scoreboard.bind(scene));
  }

  /** A move by the player. While the page shows another scene, it would be made blind. */
  play(move: Move): void {
    if (this.#session.scene === this.#session.game) this.#session.play(move);
  }

  pauseOrResume(): void {
    this.play({ kind: this.#session.game.status === 'paused' ? 'resume' : 'pause' });
  }

  /** Starts a game on this board, or on one like the last, by the current settings. */
  newGame(board: Choice = this.#lastBoard()): void {
    this.#settings.change({ board });
    this.#session.start(setupOf(this.#settings.values));
  }

  /** The same mines again. The player has seen them, so it is practice. */
  retry(): void {
    const { record } = this.#session.game;
    if (!record.layout) return this.newGame();
    this.#session.start({ ...record, mode: 'classic', practice: true });
  }

  #lastBoard(): Choice {
    const { board } = this.#settings.values;
    return sameField(board, this.#session.game.field) ? board : this.#session.game.field;
  }

  #showStatus(game: Game): Subscription {
    this.banner.clear();
    return game.status$.subscribe((status) => {
      this.#controls.show(status);
      if (isOver(status)) this.banner.show(status, game.elapsedMs);
    });
  }
}

/** Binds each new value, having first let go of the one before. This is all there is to a reset. */
function bindLatest<T>(source$: Observable<T>, bind: (value: T) => Subscription): void {
  source$.pipe(switchMap((value) => new Observable<never>(() => bind(value)))).subscribe();
}
