import {
  BehaviorSubject,
  distinctUntilChanged,
  map,
  of,
  pairwise,
  withLatestFrom,
  type Observable,
} from 'rxjs';
import type { Face } from '../cell.ts';
import type { Game } from '../game.ts';
import type { Field } from '../minefield.ts';
import type { GameRecord } from '../record.ts';
import type { Scene, SceneCell } from '../scene.ts';
import type { Status } from '../status.ts';
import type { Turn } from '../turn.ts';
import { replay } from './replay.ts';

/** One point in a game, which may lie in the middle of a move. */
export interface Moment {
  /** How many changes of a cell's face had been made. */
  readonly changes: number;
  readonly status: Status;
  readonly minesLeft: number;
  /** The game's clock, in milliseconds. */
  readonly at: number;
}

interface Change {
  readonly cell: number;
  readonly from: Face;
  readonly to: Face;
}

/**
 * Time travel. A timeline replays a record through the real model once, and notes each change of
 * a face. It is then a scene that can show any moment, by making or taking back those changes.
 */
export class Timeline implements Scene {
  readonly field: Field;
  readonly cells: readonly SceneCell[];
  readonly status$: Observable<Status>;
  readonly isHidden$ = of(false);
  readonly minesLeft$: Observable<number>;
  readonly seconds$: Observable<number>;
  /** Emits now, and whenever the faces have changed. */
  readonly changes$: Observable<number>;

  /** The record's moves, with what came of each. */
  readonly turns: Turn[] = [];
  /** `moments[n]` is the game after n moves. */
  readonly moments: Moment[] = [];

  readonly #changes: Change[] = [];
  readonly #faces: readonly BehaviorSubject<Face>[];
  readonly #shown: BehaviorSubject<Moment>;

  constructor(record: GameRecord) {
    const start: Moment = { changes: 0, status: 'ready', minesLeft: record.mines, at: 0 };
    this.moments.push(start);
    const game = replay(record, undefined, (game) => this.#note(game));

    this.field = game.field;
    this.#faces = game.cells.map(() => new BehaviorSubject<Face>('covered'));
    this.cells = this.#faces.map((face$) => ({
      face$,
      get face() {
        return face$.value;
      },
    }));
    this.#shown = new BehaviorSubject(start);
    this.changes$ = this.#watch(({ changes }) => changes);
    this.status$ = this.#watch(({ status }) => status);
    this.minesLeft$ = this.#watch(({ minesLeft }) => minesLeft);
    this.seconds$ = this.#watch(({ at }) => Math.floor(at / 1000));
  }

  /** The game after so many moves. */
  momentAfter(moves: number): Moment {
    const moment = this.moments[moves];
    if (!moment) throw new RangeError(`This game has ${this.turns.length} moves, not ${moves}.`);
    return moment;
  }

  /** Shows a moment. Only the cells that differ emit, each of them once. */
  show(moment: Moment): void {
    const shown = this.#shown.value.changes;
    const faces = new Map<number, Face>();
    for (const { cell, to } of this.#changes.slice(shown, moment.changes)) faces.set(cell, to);
    for (const { cell, from } of this.#changes.slice(moment.changes, shown).reverse()) {
      faces.set(cell, from);
    }
    for (const [cell, face] of faces) this.#faces[cell]?.next(face);
    this.#shown.next(moment);
  }

  #note(game: Game): void {
    game.cells.forEach(({ face$ }, cell) => {
      face$.pipe(pairwise()).subscribe(([from, to]) => this.#changes.push({ cell, from, to }));
    });
    game.turn$.pipe(withLatestFrom(game.minesLeft$)).subscribe(([turn, minesLeft]) => {
      const { status, move } = turn;
      this.turns.push(turn);
      this.moments.push({ changes: this.#changes.length, status, minesLeft, at: move.at });
    });
  }

  #watch<T>(read: (moment: Moment) => T): Observable<T> {
    return this.#shown.pipe(map(read), distinctUntilChanged());
  }
}
