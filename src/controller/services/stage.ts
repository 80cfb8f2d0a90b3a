import {
  BehaviorSubject,
  distinctUntilChanged,
  map,
  merge,
  Subscription,
  type Observable,
} from 'rxjs';
import type { Game } from '../../model/game.ts';
import type { Move } from '../../model/move.ts';
import type { Scene } from '../../model/scene.ts';
import type { Session } from '../../model/session.ts';
import type { Playable } from '../../model/shared/playable.ts';

/** What the board shows: the live game, unless a feature has put another scene on top of it. */
export class Stage {
  readonly scene$: Observable<Scene>;
  readonly isLive$: Observable<boolean>;
  /** The game while the board shows it, and null while it shows anything else. */
  readonly liveGame$: Observable<Game | null>;

  readonly #session: Session;
  readonly #stack = new BehaviorSubject<readonly { scene: Scene; over: Game }[]>([]);

  constructor(session: Session) {
    this.#session = session;
    this.scene$ = merge(session.game$, this.#stack).pipe(
      map(() => this.scene),
      distinctUntilChanged(),
    );
    this.liveGame$ = this.scene$.pipe(
      map(() => (this.isLive ? session.game : null)),
      distinctUntilChanged(),
    );
    this.isLive$ = this.liveGame$.pipe(map(Boolean), distinctUntilChanged());
  }

  get scene(): Scene {
    const { game } = this.#session;
    return this.#stack.value.findLast(({ over }) => over === game)?.scene ?? game;
  }

  get isLive(): boolean {
    return this.scene === this.#session.game;
  }

  /** The game that takes the player's moves: the live one, or one that is shown, as a puzzle is. */
  get game(): Playable | null {
    const { scene } = this;
    return 'play' in scene ? (scene as Playable) : null;
  }

  /** Shows a scene until the subscription ends or a new game starts. The game is not touched. */
  show(scene: Scene): Subscription {
    const entry = { scene, over: this.#session.game };
    this.#stack.next([...this.#stack.value, entry]);
    return new Subscription(() =>
      this.#stack.next(this.#stack.value.filter((other) => other !== entry)),
    );
  }

  /** A move by the player. Ignored during a replay: the player cannot see the live board. */
  play(move: Move): void {
    if (this.isLive) this.#session.play(move);
    else this.game?.play(move);
  }
}
