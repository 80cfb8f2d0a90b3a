import { Subscription } from 'rxjs';
import type { Game } from '../../model/game.ts';
import type { InspectorState } from '../../model/inspector/inspection.ts';
import { cellOf } from '../../model/inspector/steps.ts';
import { Timeline, type Moment } from '../../model/records/timeline.ts';
import { Highlights } from '../../view/inspector/highlights.ts';
import type { Services } from '../services/services.ts';
import type { Stage } from '../services/stage.ts';

/** Shows the moment under the cursor on the real board, and gives the board back when live again. */
export class PastOnBoard {
  readonly #game: Game;
  readonly #stage: Stage;
  readonly #highlights: Highlights;
  #timeline: Timeline | null = null;
  #onStage = Subscription.EMPTY;

  constructor(game: Game, { stage, board }: Services) {
    this.#game = game;
    this.#stage = stage;
    this.#highlights = new Highlights(board);
  }

  show({ steps, place, isLive, cell, secrets }: InspectorState): void {
    const step = isLive ? undefined : steps[place];
    if (step) this.#showMoment(secrets.clues ? { ...step.moment, changes: 0 } : step.moment);
    else this.#onStage.unsubscribe();
    const stepped = step && !secrets.clues ? cellOf(step) : null;
    this.#highlights.show(cell, stepped, step !== undefined);
  }

  clear(): void {
    this.#onStage.unsubscribe();
    this.#highlights.clear();
  }

  #showMoment(moment: Moment): void {
    // The game may have gone on since the timeline was made.
    if (!this.#timeline || moment.changes > (this.#timeline.moments.at(-1)?.changes ?? 0)) {
      this.#onStage.unsubscribe();
      this.#timeline = new Timeline(this.#game.record);
    }
    this.#timeline.show(moment);
    if (this.#onStage.closed) this.#onStage = this.#stage.show(this.#timeline);
  }
}
