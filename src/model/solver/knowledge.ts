import type { Size } from '../grid.ts';
import { neighbourTable, stepTable, type Neighbours } from './neighbours.ts';
import { BLANK, countCovered, type VisibleBoard } from './visible-board.ts';

export const UNKNOWN = 0;
export const MINE = 1;
/** Known to be safe, but its number has not been seen. */
export const SAFE = 2;
/** Open, with a number to reason from. */
export const CLUE = 3;

/**
 * What is known about each cell so far. It keeps every clue's sums up to date, and remembers which
 * clues have changed, so that the rules in `deduction.ts` never search the board.
 */
export class Knowledge implements Size {
  readonly columns: number;
  readonly rows: number;
  readonly neighbours: Neighbours;
  /** The same, as distances from the cell: see `stepTable`. */
  readonly steps: Neighbours;
  /** `UNKNOWN`, `MINE`, `SAFE` or `CLUE`. */
  readonly states: Uint8Array;
  /** How many of a cell's neighbours are unknown. */
  readonly unknownAround: Int8Array;
  /** A clue's number, less the known mines around it. */
  readonly minesWanted: Int8Array;
  /** Covered cells that have been found safe, for whoever can open them. */
  readonly foundSafe: number[] = [];

  #unknownCells = 0;
  #minesLeft: number;
  readonly #decisive: number[] = [];
  readonly #changed: number[] = [];
  readonly #hasChanged: Uint8Array;

  /** Starts from the visible board, or as a copy of knowledge that the rules have finished with. */
  constructor(source: VisibleBoard | Knowledge) {
    this.columns = source.columns;
    this.rows = source.rows;
    // One allocation for four tables: allocating is most of the cost of a copy.
    const cells = source.columns * source.rows;
    const buffer = new ArrayBuffer(4 * cells);
    this.states = new Uint8Array(buffer, 0, cells);
    this.unknownAround = new Int8Array(buffer, cells, cells);
    this.minesWanted = new Int8Array(buffer, 2 * cells, cells);
    this.#hasChanged = new Uint8Array(buffer, 3 * cells, cells);
    if (source instanceof Knowledge) {
      this.neighbours = source.neighbours;
      this.steps = source.steps;
      this.states.set(source.states);
      this.unknownAround.set(source.unknownAround);
      this.minesWanted.set(source.minesWanted);
      this.#unknownCells = source.unknownCells;
      this.#minesLeft = source.minesLeft;
    } else {
      this.neighbours = neighbourTable(source);
      this.steps = stepTable(source);
      this.#minesLeft = source.mines;
      this.#read(source);
    }
  }

  get unknownCells(): number {
    return this.#unknownCells;
  }

  /** How many mines lie in the unknown cells. */
  get minesLeft(): number {
    return this.#minesLeft;
  }

  /** Whether this is a clue that still has unknown neighbours. */
  isUnfinished(cell: number): boolean {
    return this.states[cell] === CLUE && this.unknownAround[cell]! > 0;
  }

  /** Records what an unknown cell is. */
  decide(cell: number, isMine: boolean): void {
    const { states, unknownAround, minesWanted } = this;
    states[cell] = isMine ? MINE : SAFE;
    this.#unknownCells--;
    if (isMine) this.#minesLeft--;
    else this.foundSafe.push(cell);
    const steps = this.steps[cell]!;
    for (let i = 0; i < steps.length; i++) {
      const neighbour = cell + steps[i]!;
      const unknown = --unknownAround[neighbour]!;
      if (isMine) minesWanted[neighbour]!--;
      const wanted = minesWanted[neighbour]!;
      // A clue that wanted nothing but cells of this kind has been noticed already.
      const isNews = wanted !== (isMine ? unknown : 0);
      if (isNews && states[neighbour] === CLUE) this.#notice(neighbour, wanted, unknown);
    }
  }

  /** Records the number that a safe cell shows. */
  open(cell: number, number: number): void {
    this.states[cell] = CLUE;
    this.renumber(cell, number);
  }

  /** Records that a clue's number has gone up or down. */
  renumber(clue: number, change: number): void {
    this.minesWanted[clue]! += change;
    this.#notice(clue, this.minesWanted[clue]!, this.unknownAround[clue]!);
  }

  /** The next clue that decides all of its neighbours alone, or that cannot be met. */
  takeDecisiveClue(): number | undefined {
    return this.#decisive.pop();
  }

  /** The next clue that has changed since it was last taken. */
  takeChangedClue(): number | undefined {
    const clue = this.#changed.pop();
    if (clue !== undefined) this.#hasChanged[clue] = 0;
    return clue;
  }

  #notice(clue: number, wanted: number, unknown: number): void {
    if (wanted <= 0 || wanted >= unknown) {
      if (wanted !== 0 || unknown !== 0) this.#decisive.push(clue);
    } else if (!this.#hasChanged[clue]) {
      this.#hasChanged[clue] = 1;
      this.#changed.push(clue);
    }
  }

  #read(board: VisibleBoard): void {
    const { states, unknownAround, minesWanted } = this;
    const { numbers } = board;
    this.#unknownCells = countCovered(board, unknownAround);
    for (let cell = 0; cell < numbers.length; cell++) {
      const number = numbers[cell]!;
      if (number === BLANK) states[cell] = SAFE;
      if (number < 0) continue;
      states[cell] = CLUE;
      minesWanted[cell] = number;
      this.#notice(cell, number, unknownAround[cell]!);
    }
  }
}
