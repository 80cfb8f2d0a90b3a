import { BehaviorSubject, map, Subject, type Observable } from 'rxjs';
import { Board } from './board.ts';
import type { Cell } from './cell.ts';
import { inputsProblem, moveProblem, refuse, setupProblem } from './checks.ts';
import { fieldOf, layMines, layoutProblem, type Field, type Layout } from './minefield.ts';
import type { CellMove, Effect, Move, MoveRefusal, TimedMove } from './move.ts';
import { oneAtATime } from './queue.ts';
import type { Random } from './random.ts';
import type { GameRecord, Mode, Setup } from './record.ts';
import { canOpen, effectOf, rulesOf, type Rules } from './rules.ts';
import type { Scene } from './scene.ts';
import { isOver, minesLeftOf, statusOf, type Status } from './status.ts';
import { secondsOf, Stopwatch, type Clock } from './timer.ts';
import type { Turn } from './turn.ts';

/** All that a game takes from the outside world. Tests and replays pass their own. */
export interface Inputs {
  readonly now: Clock;
  readonly random: Random;
  /** A rule from outside the game: a reason to refuse a move that the game itself would take. */
  readonly veto?: (game: Game, move: Move) => MoveRefusal | null;
}

/** One game: moves go in through `play`, and everything else follows from them. */
export class Game implements Scene {
  readonly field: Field;
  readonly rules: Rules;
  readonly mode: Mode;
  readonly board: Board;
  readonly random: Random;

  readonly #requests = new Subject<Move>();
  readonly #moves = new Subject<TimedMove>();
  readonly #effects = new Subject<Effect>();
  readonly #turns = new Subject<Turn>();
  readonly #status = new BehaviorSubject<Status>('ready');
  readonly #minesLeft = new BehaviorSubject(0);
  readonly #practice = new BehaviorSubject(false);
  readonly #history: TimedMove[] = [];
  readonly #stopwatch: Stopwatch;
  readonly #veto: Inputs['veto'];

  /** Each move, before it changes anything. */
  readonly move$ = this.#moves.asObservable();
  /** Each move, once everything has changed. */
  readonly turn$ = this.#turns.asObservable();
  readonly status$ = this.#status.asObservable();
  /** A paused game hides its numbers, or the player could think while the clock stands. */
  readonly isHidden$ = this.status$.pipe(map((status) => status === 'paused'));
  readonly minesLeft$ = this.#minesLeft.asObservable();
  readonly practice$ = this.#practice.asObservable();
  /** Its `interval` runs only while somebody subscribes, so a game needs no disposing of. */
  readonly seconds$: Observable<number> = secondsOf(this.status$, () => this.elapsedMs);

  constructor(setup: Setup, inputs: Inputs) {
    refuse(setupProblem(setup) ?? inputsProblem(inputs));
    this.field = { columns: setup.columns, rows: setup.rows, mines: setup.mines };
    this.rules = rulesOf(setup.rules ?? {});
    this.mode = setup.mode ?? 'classic';
    this.board = new Board(this.field);
    this.#stopwatch = new Stopwatch(inputs.now, () => this.status === 'playing');
    this.random = inputs.random;
    this.#veto = inputs.veto;
    if (setup.layout) this.lay(setup.layout);
    if (setup.practice) this.makePractice();

    this.#requests.pipe(oneAtATime()).subscribe((move) => this.#take(move));
    statusOf(this.#effects, this.board.won$, this.board.lost$).subscribe(this.#status);
    minesLeftOf(this.#effects, setup.mines).subscribe(this.#minesLeft);
  }

  /** A game on exactly this layout, such as `['..*', '...']`. */
  static fromLayout(layout: Layout, inputs: Inputs, rules?: Partial<Rules>): Game {
    refuse(layoutProblem(layout));
    return new Game({ ...fieldOf(layout), layout, rules, practice: true }, inputs);
  }

  get cells(): readonly Cell[] {
    return this.board.cells;
  }

  get status(): Status {
    return this.#status.value;
  }

  get practice(): boolean {
    return this.#practice.value;
  }

  get elapsedMs(): number {
    return this.#stopwatch.read();
  }

  /** The game so far. Replaying it gives the same game. */
  get record(): GameRecord {
    const { field, rules, mode, practice, board } = this;
    const moves = [...this.#history];
    return { version: 1, ...field, rules, mode, practice, layout: board.layout, moves };
  }

  /** A bad move throws here, at the edge: from inside the stream, no error reaches the caller. */
  play(move: Move): void {
    refuse(moveProblem(move, this.cells.length));
    this.#requests.next(move);
  }

  /** Lays mines that were chosen elsewhere. Without this, the first reveal lays them at random. */
  lay(layout: Layout): void {
    this.board.lay(layout);
  }

  /** For whoever helps the player. There is no way back. */
  makePractice(): void {
    if (!this.practice) this.#practice.next(true);
  }

  /** Whether this is the first reveal, for which the mines have yet to be laid. */
  needsMines(move: Move): move is CellMove & { cell: number } {
    if (this.board.layout || move.kind !== 'reveal' || move.cell === null) return false;
    return canOpen(this.board.cell(move.cell), this.rules);
  }

  #take(request: Move): void {
    if (this.needsMines(request)) {
      this.lay(layMines(this.field, request.cell, this.rules.firstClick, this.random));
    }
    const move = { ...request, at: this.#stopwatch.lap() };
    const effect = this.#effectOf(move);
    if (effect.kind !== 'refused') this.#history.push(move);

    this.#moves.next(move);
    // The board comes first, so that the status reads a `won$` and a `lost$` that are up to date.
    this.board.write(effect);
    this.#effects.next(effect);
    this.#turns.next({ move, effect, status: this.status });
  }

  #effectOf(move: Move): Effect {
    const reason = this.#refusalOf(move) ?? this.#veto?.(this, move);
    if (reason) return { kind: 'refused', reason };
    return 'cell' in move ? effectOf(move, this.board, this.rules) : { kind: move.kind };
  }

  #refusalOf({ kind }: Move): MoveRefusal | null {
    if (isOver(this.status)) return 'ended';
    if (this.status === 'paused') return kind === 'resume' ? null : 'paused';
    if (kind === 'resume') return 'not-paused';
    if (kind !== 'pause') return null;
    if (this.status === 'ready') return 'not-started';
    // Only the server can vouch for a ranked time, and it cannot see a pause.
    return this.mode.startsWith('ranked') && !this.practice ? 'ranked' : null;
  }
}
