import {
  BehaviorSubject,
  defer,
  distinctUntilChanged,
  exhaustMap,
  filter,
  map,
  Subject,
} from 'rxjs';
import { switchMap, take, type Observable } from 'rxjs';
import { Game, type Inputs } from './game.ts';
import type { Layout } from './minefield.ts';
import type { Move, Turn } from './move.ts';
import { seededRandom, type Random } from './random.ts';
import type { Mode, Setup } from './record.ts';
import type { Scene } from './scene.ts';

/**
 * Finds the layout for a game whose first reveal is at `start`, which may take a while.
 * Completing without one drops that reveal. A new game unsubscribes. It must not throw.
 */
export type Dealer = (game: Game, start: number, random: Random) => Observable<Layout>;

interface Current {
  readonly game: Game;
  readonly random: Random;
  readonly scene: Scene;
}

/** One game after another. Every listener follows `game$` with a `switchMap`, so none is left over. */
export class Session {
  readonly game$: Observable<Game>;
  /** What the page shows: the game, unless another scene is being visited. */
  readonly scene$: Observable<Scene>;
  /** The turns of whichever game is being played. */
  readonly turn$: Observable<Turn>;

  readonly #current: BehaviorSubject<Current>;
  readonly #deals = new Subject<Observable<{ layout: Layout; move: Move }>>();
  readonly #dealers = new Map<Mode, Dealer>();
  readonly #inputs: Inputs;

  constructor(first: Setup, inputs: Inputs) {
    const game = new Game(first, inputs);
    this.#inputs = inputs;
    this.#current = new BehaviorSubject<Current>({ game, random: inputs.random, scene: game });
    this.game$ = this.#current.pipe(
      map(({ game }) => game),
      distinctUntilChanged(),
    );
    this.scene$ = this.#current.pipe(
      map(({ scene }) => scene),
      distinctUntilChanged(),
    );
    this.turn$ = this.game$.pipe(switchMap((game) => game.turn$));

    // A new game cancels a deal. A second reveal during one would be blind, and is dropped.
    this.game$
      .pipe(
        switchMap(() => this.#deals.pipe(exhaustMap((deal$) => deal$.pipe(take(1))))),
        // The player may have flagged that very cell in the meantime.
        filter(({ move }) => this.game.needsMines(move)),
      )
      .subscribe(({ layout, move }) => {
        this.game.board.lay(layout);
        this.game.play(move);
      });
  }

  get game(): Game {
    return this.#current.value.game;
  }

  get scene(): Scene {
    return this.#current.value.scene;
  }

  /** Starts a new game. With a seed, the same first click finds the same mines. */
  start(setup: Setup, seed?: number): void {
    const random = seed === undefined ? this.#inputs.random : seededRandom(seed);
    const game = new Game(setup, { ...this.#inputs, random });
    this.#current.next({ game, random, scene: game });
  }

  /** Carries on with a game that was made elsewhere, such as one restored from its record. */
  adopt(game: Game): void {
    this.#current.next({ game, random: this.#inputs.random, scene: game });
  }

  /** Shows another scene, or the game again for null. The game itself is not touched. */
  visit(scene: Scene | null): void {
    this.#current.next({ ...this.#current.value, scene: scene ?? this.game });
  }

  /** Plays a move at once, unless it has to wait for a dealer's mines. */
  play(move: Move): void {
    const { game, random } = this.#current.value;
    const dealer = this.#dealers.get(game.mode);
    if (!dealer || !game.needsMines(move)) return game.play(move);
    const layout$ = defer(() => dealer(game, move.cell, random));
    this.#deals.next(layout$.pipe(map((layout) => ({ layout, move }))));
  }

  setDealer(mode: Mode, dealer: Dealer): void {
    this.#dealers.set(mode, dealer);
  }
}
