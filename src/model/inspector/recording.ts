import { EMPTY, Subject, type Subscription } from 'rxjs';
import { bindAll } from '../binding.ts';
import { Game } from '../game.ts';
import { valueAsText } from '../marbles/values.ts';
import { replay } from '../records/replay.ts';
import type { Moment } from '../records/timeline.ts';
import type { Press } from '../shared/mouse.ts';
import { named, type Stream } from '../trace/tags.ts';
import { causesOf, type Place, type Trace, type TraceEvent } from '../trace/trace.ts';
import { Tracer } from '../trace/tracer.ts';
import type { Turn } from '../turn.ts';

/** Where in the game an event lies. */
export interface Note {
  /** The game just after it. */
  readonly moment: Moment;
  /** How many moves had begun. */
  readonly moves: number;
  /** The cell whose subject it came from. */
  readonly cell?: number;
  /** On the event of `turn$`. */
  readonly turn?: Turn;
}

/** A press from a replay file, with the number of moves made before it. */
export interface PastPress extends Press {
  readonly movesBefore: number;
}

interface Surroundings {
  /** Binds a game's cells to a view, as the page does, so that its past reaches the same subscriber. */
  readonly bindFaces: (game: Game) => Subscription;
  readonly game$?: Stream;
}

/** A trace has room for this many events, besides those that a flood of every cell makes. */
export const HISTORY = 50_000;
const EVENTS_A_CELL = 10;
const CELL_STREAMS = ['content$', 'mark$', 'clicked$', 'outcome$'] as const;
/** The panel does not trace itself. */
const OWN_CODE = /\/inspector\/|\/shared\/(trace|map)\//;

export function noteOf({ note }: TraceEvent): Note {
  return note as Note;
}

export function isCellView({ kind, file }: Place): boolean {
  return kind === 'subscribe' && file === 'src/view/cell.ts';
}

/** Traces the page, and notes for each event where one game stood. */
export class Recording {
  readonly #grown = new Subject<void>();
  readonly grown$ = this.#grown.asObservable();

  readonly #surroundings: Surroundings;
  readonly #options = {
    limit: HISTORY,
    isTerse: true,
    ignores: ({ file }: Place) => OWN_CODE.test(file),
    // A model subscribes only to a game that it made. The queue is an operator.
    isOwn: ({ file }: Place) => /^src\/model\/(?!queue)/.test(file),
    nameOf: (stream: Stream) => this.#streams.get(stream)?.name,
    wordsOf: (value: unknown) => (value instanceof Game ? 'Game' : valueAsText(value)),
    noteOf: this.#noteOf.bind(this),
    onGrown: () => this.#grown.next(),
  };
  readonly #tracer = new Tracer(this.#options);
  #streams = new Map<Stream | undefined, { name: string; cell?: number }>();
  #game?: Game;
  #note: Note = { moves: 0, moment: { changes: 0, status: 'ready', minesLeft: 0, at: 0 } };
  /** The faces that have changed in the model. The moment counts each once it has reached the view. */
  #changes = 0;

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
  }

  get trace(): Trace {
    return this.#tracer.trace;
  }

  start(): Subscription {
    return this.#tracer.start();
  }

  /** For what the panel does on the player's behalf, which would not be traced otherwise. */
  hear(task: () => void): void {
    this.#tracer.hear(task);
  }

  /** Gives a watched stream the value that it holds from before. */
  remember(name: string, value: unknown): void {
    this.hear(() => this.#tracer.write(named(name, EMPTY), value));
  }

  /**
   * Turns to this game. Its moves so far are replayed through a traced copy. If it has none, the
   * trace keeps what has just happened, which is what started the game.
   */
  follow(game: Game, presses: readonly PastPress[] = []): void {
    const { record } = game;
    const moment: Moment = { changes: 0, status: 'ready', minesLeft: record.mines, at: 0 };
    const start = (traced: Game, isRestart: boolean): void => {
      [this.#note, this.#changes] = [{ moves: 0, moment }, 0];
      this.#name(traced);
      this.#tracer.forget(isRestart ? this.#restart() : []);
      this.hear(() => this.#writeFirstValues(traced));
    };
    const isRestart = this.#game !== undefined;
    this.#options.limit = HISTORY + EVENTS_A_CELL * game.cells.length;
    if (record.moves.length === 0) return start(game, isRestart);

    const past = bindAll();
    this.hear(() =>
      replay(record, undefined, (copy) => {
        this.#tracer.mute(() => past.add(this.#surroundings.bindFaces(copy)));
        start(copy, false);
        // A record is replayed in an instant, with no mouse and before its timer can tick.
        let [moves, second, pressed] = [0, 0, 0];
        const beforeMove = (): void => {
          const next = Math.floor((record.moves[moves]?.at ?? 0) / 1000);
          if (next > second) this.hear(() => this.#tracer.write(copy.seconds$, (second = next)));
          for (; (presses[pressed]?.movesBefore ?? Infinity) <= moves; pressed++) {
            const { kind, cell } = presses[pressed]!;
            this.remember('press$', { kind, cell });
          }
          moves++;
        };
        beforeMove();
        past.add(copy.turn$.subscribe(beforeMove));
      }),
    );
    this.#tracer.mute(() => past.unsubscribe());
    this.#name(game);
  }

  /** The new game on `game$` in the latest frame, with its causes and all that has followed. */
  #restart(): TraceEvent[] {
    const { trace } = this;
    const last = trace.events.at(-1);
    const game = trace.events.findLast(({ lane }) => trace.lanes[lane]!.name === 'game$');
    if (!game || game.frame !== last?.frame) return [];
    // The game that was left may have been paused since.
    const since = trace.events.filter(({ id, lane }) => {
      const { name, place } = trace.lanes[lane]!;
      return id > game.id && (name === undefined || place.kind === 'watch');
    });
    const kept = [...causesOf(trace, game), ...since];
    return kept.map((event) => ({ ...event, note: this.#note }));
  }

  /** A subject that is only given out through `asObservable` is that stream's `source`. */
  #name(game: Game): void {
    const { move$, turn$, status$, minesLeft$, seconds$, board } = game;
    const subjects = { move$, turn$, status$, minesLeft$, game$: this.#surroundings.game$ };
    const streams = { seconds$, won$: board.won$, lost$: board.lost$ };
    this.#game = game;
    this.#streams = new Map();
    for (const [name, stream] of Object.entries(subjects))
      this.#streams.set(stream?.source, { name });
    for (const [name, stream] of Object.entries(streams)) this.#streams.set(stream, { name });
    game.cells.forEach((model, cell) => {
      for (const name of CELL_STREAMS) this.#streams.set(model[name], { name, cell });
    });
  }

  #writeFirstValues({ status$, minesLeft$, field, cells, board }: Game): void {
    this.#tracer.write(status$.source!, 'ready', () => {
      this.#tracer.write(minesLeft$.source!, field.mines);
      if (board.layout) for (const cell of cells) this.#tracer.write(cell.content$, cell.content);
    });
  }

  #noteOf(stream: Stream, place: Place, cause?: TraceEvent, written?: { value: unknown }): Note {
    const own = this.#streams.get(stream);
    const name = written && own?.name;
    const cell = own?.cell ?? (cause && !written ? noteOf(cause).cell : undefined);
    let { moves, moment } = this.#note;
    const update = (changes: Partial<Moment>): unknown => (moment = { ...moment, ...changes });

    if ((written || isCellView(place)) && moment.changes !== this.#changes)
      update({ changes: this.#changes });
    if (name && cell !== undefined && name !== 'content$') this.#changes++;
    if (name === 'move$') moves++;
    if (name === 'status$') update({ status: this.#game!.status });
    if (name === 'minesLeft$') update({ minesLeft: written!.value as number });
    if (name === 'seconds$') update({ at: 1000 * (written!.value as number) });
    else if (name === 'move$' || own?.name === 'seconds$') update({ at: this.#game!.elapsedMs });

    const before = this.#note;
    if (moment !== before.moment || cell !== before.cell) this.#note = { moves, moment, cell };
    return name === 'turn$' ? { ...this.#note, turn: written!.value as Turn } : this.#note;
  }
}
