import {
  BehaviorSubject,
  combineLatest,
  exhaustMap,
  of,
  Subject,
  switchMap,
  take,
  type Observable,
} from 'rxjs';
import { Game, type Inputs } from './game.ts';
import type { Layout } from './minefield.ts';
import type { Move } from './move.ts';
import type { Setup } from './record.ts';
import type { Turn } from './turn.ts';

/**
 * Finds the mines for a game whose first reveal is at `start`, which may take a while. Completing
 * without a layout drops that reveal. Null leaves the game to lay its own mines.
 */
export type LayoutSource = (game: Game, start: number) => Observable<Layout> | null;

/** One game after another. Listeners follow `game$` with a `switchMap`, so none is left behind. */
export class Session {
  readonly game$: Observable<Game>;
  /** The turns of whichever game is being played. */
  readonly turn$: Observable<Turn>;

  readonly #game: BehaviorSubject<Game>;
  readonly #firstReveals = new Subject<{ move: Move; layout$: Observable<Layout> }>();
  readonly #inputs: Inputs;
  readonly #layoutSource: LayoutSource;

  constructor(first: Setup, inputs: Inputs, layoutSource: LayoutSource = () => null) {
    this.#inputs = inputs;
    this.#layoutSource = layoutSource;
    this.#game = new BehaviorSubject(new Game(first, inputs));
    this.game$ = this.#game.asObservable();
    this.turn$ = this.game$.pipe(switchMap((game) => game.turn$));
    this.game$.pipe(switchMap(() => this.#awaitLayout())).subscribe(([move, layout]) => {
      // The player may have flagged that very cell in the meantime.
      if (!this.game.needsMines(move)) return;
      this.game.lay(layout);
      this.game.play(move);
    });
  }

  get game(): Game {
    return this.#game.value;
  }

  start(setup: Setup, random = this.#inputs.random): void {
    this.adopt(new Game(setup, { ...this.#inputs, random }));
  }

  /** Carries on with a game that was made elsewhere, such as one restored from its record. */
  adopt(game: Game): void {
    this.#game.next(game);
  }

  play(move: Move): void {
    const layout$ = this.game.needsMines(move) && this.#layoutSource(this.game, move.cell);
    if (layout$) this.#firstReveals.next({ move, layout$ });
    else this.game.play(move);
  }

  /**
   * The first reveal, a, waits for its layout. A reveal during the wait, b, is dropped: the player
   * has seen no number yet.
   *
   *     reveals   -a-b----b
   *     layout$    ----l
   *     played    -----a--b
   */
  #awaitLayout(): Observable<[Move, Layout]> {
    return this.#firstReveals.pipe(
      exhaustMap(({ move, layout$ }) => combineLatest([of(move), layout$]).pipe(take(1))),
    );
  }
}
