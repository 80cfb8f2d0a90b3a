import type { Field } from '../../minefield.ts';
import type { Random } from '../../random.ts';
import { neighbourTable, type Neighbours } from '../neighbours.ts';
import { cellsWhere } from '../visible-board.ts';

/** A layout that is being tried and repaired, with its numbers kept up to date. */
export class Candidate {
  /** 1 for a mine, 0 for a safe cell. */
  readonly mines: Uint8Array;
  readonly numbers: Int8Array;
  /** The cells where a mine may go. */
  readonly places: number[];
  readonly #mineCount: number;
  readonly #neighbours: Neighbours;

  constructor(field: Field, keptClear: readonly number[]) {
    this.#neighbours = neighbourTable(field);
    this.#mineCount = field.mines;
    this.mines = new Uint8Array(this.#neighbours.length);
    this.numbers = new Int8Array(this.#neighbours.length);
    this.places = cellsWhere(field, (cell) => !keptClear.includes(cell));
  }

  /** Lays all of the mines afresh. Every layout is equally likely. */
  redraw(random: Random): void {
    const { places } = this;
    this.mines.fill(0);
    this.numbers.fill(0);
    // A shuffle that stops once the mines have their places.
    for (let laid = 0; laid < this.#mineCount; laid++) {
      const pick = laid + Math.floor(random() * (places.length - laid));
      const cell = places[pick]!;
      places[pick] = places[laid]!;
      places[laid] = cell;
      this.flip(cell);
    }
  }

  /** Makes a mine safe, or a safe cell a mine. Returns the change to the numbers around it. */
  flip(cell: number): number {
    const change = this.mines[cell] ? -1 : 1;
    this.mines[cell]! += change;
    const around = this.#neighbours[cell]!;
    for (let i = 0; i < around.length; i++) this.numbers[around[i]!]! += change;
    return change;
  }
}
