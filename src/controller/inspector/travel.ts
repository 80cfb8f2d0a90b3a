import type { Game } from '../../model/game.ts';
import type { Scene } from '../../model/scene.ts';
import type { Session } from '../../model/session.ts';
import { Timeline, type Moment } from '../../model/trace/timeline.ts';

/** Shows past moments of a game on the real board, and afterwards puts back what was there. */
export class Travel {
  readonly #session: Session;
  readonly #game: Game;
  #timeline: Timeline | null = null;
  #home: Scene | null = null;

  constructor(session: Session, game: Game) {
    this.#session = session;
    this.#game = game;
  }

  get isAway(): boolean {
    return this.#session.scene === this.#timeline;
  }

  show(moment: Moment): void {
    if (!this.isAway) this.#home = this.#session.scene;
    // The game may have gone on since the timeline was made.
    if (!this.#timeline || moment.changes > (this.#timeline.moments.at(-1)?.changes ?? 0)) {
      this.#timeline = new Timeline(this.#game.record);
    }
    this.#timeline.show(moment);
    if (!this.isAway) this.#session.visit(this.#timeline);
  }

  return(): void {
    if (this.isAway) this.#session.visit(this.#home);
  }
}
