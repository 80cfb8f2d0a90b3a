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
import { isPlayable } from '../../model/shared/playable.ts';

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
      map(() => this.#top()),
      distinctUntilChanged(),
    );
    this.liveGame$ = this.scene$.pipe(
      map(() => (this.isLive ? session.game : null)),
      distinctUntilChanged(),
    );
    this.isLive$ = this.liveGame$.pipe(map(Boolean), distinctUntilChanged());
  }

  /** For a signal that may come while `scene$` is still telling its subscribers of a change. */
  get isLive(): boolean {
    return this.#top() === this.#session.game;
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
    const scene = this.#top();
    if (this.isLive) this.#session.play(move);
    else if (isPlayable(scene)) scene.play(move);
  }

  #top(): Scene {
    const { game } = this.#session;
    return this.#stack.value.findLast(({ over }) => over === game)?.scene ?? game;
  }
}
