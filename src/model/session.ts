import { BehaviorSubject, distinctUntilChanged, map, switchMap, type Observable } from 'rxjs';
import { Game, type Inputs } from './game.ts';
import type { Move } from './move.ts';
import type { Setup } from './record.ts';
import type { Scene } from './scene.ts';
import type { Turn } from './turn.ts';

/** One game after another. Listeners follow `game$` with a `switchMap`, so none is left behind. */
export class Session {
  readonly game$: Observable<Game>;
  /** What the page shows: the game, unless another scene is being visited. */
  readonly scene$: Observable<Scene>;
  /** The turns of whichever game is being played. */
  readonly turn$: Observable<Turn>;

  // One subject for both, so that nobody hears of a new game while the old scene still shows.
  readonly #current: BehaviorSubject<{ game: Game; scene: Scene }>;
  readonly #inputs: Inputs;

  constructor(first: Setup, inputs: Inputs) {
    const game = new Game(first, inputs);
    this.#inputs = inputs;
    this.#current = new BehaviorSubject<{ game: Game; scene: Scene }>({ game, scene: game });
    this.game$ = this.#current.pipe(
      map(({ game }) => game),
      distinctUntilChanged(),
    );
    this.scene$ = this.#current.pipe(
      map(({ scene }) => scene),
      distinctUntilChanged(),
    );
    this.turn$ = this.game$.pipe(switchMap((game) => game.turn$));
  }

  get game(): Game {
    return this.#current.value.game;
  }

  get scene(): Scene {
    return this.#current.value.scene;
  }

  start(setup: Setup, random = this.#inputs.random): void {
    this.adopt(new Game(setup, { ...this.#inputs, random }));
  }

  /** Carries on with a game that was made elsewhere, such as one restored from its record. */
  adopt(game: Game): void {
    this.#current.next({ game, scene: game });
  }

  /** Shows another scene, or the game again for null. The game itself is not touched. */
  visit(scene: Scene | null): void {
    this.#current.next({ game: this.game, scene: scene ?? this.game });
  }

  play(move: Move): void {
    this.game.play(move);
  }
}
