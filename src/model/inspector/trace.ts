import { Subject, Subscription } from 'rxjs';
import type { Game } from '../game.ts';
import type { GameRecord } from '../record.ts';
import { replay } from '../records/replay.ts';
import type { Signal } from './lanes.ts';
import { withThePast, type PastPress } from './past.ts';
import { tapGame } from './taps.ts';
import type { Moment } from '../records/timeline.ts';

/** A signal, with its place in the game. */
export type Emission = Signal & {
  /** Rises with each emission. */
  readonly id: number;
  /** The number of the move that caused it, from 1. It is 0 for a first value, null for no move. */
  readonly cause: number | null;
  /** The game just after it. */
  readonly moment: Moment;
};

/** A trace has room for this many emissions, besides those that every cell makes in a game. */
export const HISTORY = 10_000;
const EMISSIONS_A_CELL = 10;

/** What the streams of one game have emitted, in order. The oldest emissions make way for new. */
export class Trace {
  readonly #emissions: Emission[] = [];
  readonly #grown = new Subject<void>();
  readonly #limit: number;
  #moment: Moment;
  #nextId = 0;
  #moves = 0;
  #phase: 'subscribing' | 'moving' | 'idle' = 'subscribing';
  /** A feature hears of a turn before the trace does, so what it emits waits here for its cause. */
  #waiting: Signal[] = [];
  /** From a turn until the end of its task, when all who listen to it have answered. */
  #isSettling = false;

  readonly emissions: readonly Emission[] = this.#emissions;
  readonly grown$ = this.#grown.asObservable();

  /** It begins with the game so far, by replaying the record through the taps. */
  constructor(record: GameRecord, presses: readonly PastPress[] = []) {
    this.#limit = HISTORY + EMISSIONS_A_CELL * record.columns * record.rows;
    this.#moment = { changes: 0, status: 'ready', minesLeft: record.mines, at: 0 };

    const taps = new Subscription();
    const hear = withThePast(presses, (signal, at) => this.add(signal, at));
    replay(record, undefined, (game) => {
      taps.add(tapGame(game, (signal) => taps.closed || hear(signal)));
      this.#phase = 'idle';
    });
    taps.unsubscribe();
  }

  /** Whether the oldest emissions are gone. */
  get isCut(): boolean {
    return this.#emissions[0]?.id !== 0;
  }

  /** Carries on with the live game whose record this trace began with. */
  follow(game: Game): Subscription {
    // Subscribing repeats the latest values, which the trace has already.
    let isLive = false;
    const following = new Subscription(() => (isLive = false));
    following.add(tapGame(game, (signal) => isLive && this.add(signal, game.elapsedMs)));
    isLive = true;
    return following;
  }

  add(signal: Signal, at = this.#moment.at): void {
    if (signal.lane === 'watched' && this.#phase === 'moving')
      return void this.#waiting.push(signal);
    if (signal.lane === 'move') {
      this.#moves++;
      this.#phase = 'moving';
    }
    this.#moment = this.#momentAfter(signal, at);
    const last = this.#emissions.at(-1);

    if (signal.lane === 'ticks' && last?.lane === 'ticks') {
      // Ten ticks a second would soon crowd out the moves.
      this.#emissions.splice(-1, 1, { ...last, value: last.value + signal.value });
    } else {
      const { lane, value, owner } = signal;
      const [id, cause] = [this.#nextId++, this.#causeOf(signal)];
      this.#emissions.push({ lane, value, owner, id, cause, moment: this.#moment } as Emission);
    }

    if (this.#emissions.length > this.#limit) this.#emissions.splice(0, HISTORY / 10);
    this.#grown.next();
    if (signal.lane === 'turn') this.#endMove();
  }

  #endMove(): void {
    this.#phase = 'idle';
    if (!this.#isSettling) void Promise.resolve().then(() => (this.#isSettling = false));
    this.#isSettling = true;
    for (const signal of this.#waiting.splice(0)) this.add(signal);
  }

  #causeOf({ lane, value }: Signal): number | null {
    if (lane === 'watched') return this.#isSettling && !value.isEarlier ? this.#moves : null;
    if (this.#phase === 'subscribing') return 0;
    if (this.#phase === 'moving' || lane === 'cue') return this.#moves;
    // The mines are laid just before the first reveal is announced.
    return lane === 'content' ? this.#moves + 1 : null;
  }

  #momentAfter({ lane, value }: Signal, at: number): Moment {
    const moment = this.#moment;
    if (this.#phase === 'subscribing') return moment;
    if (lane === 'move') return { ...moment, at: value.at };
    if (lane === 'face') return { ...moment, changes: moment.changes + 1 };
    if (lane === 'status') return { ...moment, status: value };
    if (lane === 'minesLeft') return { ...moment, minesLeft: value };
    return this.#phase === 'idle' && at > moment.at ? { ...moment, at } : moment;
  }
}
