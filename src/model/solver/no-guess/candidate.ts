import type { Field } from '../../minefield.ts';
import type { Random } from '../../random.ts';
import { stepTable, touches, type Neighbours } from '../neighbours.ts';
import { cellsWhere } from '../visible-board.ts';

/** No two cells have more neighbours in common. */
const MOST_SHARED = 4;

/** A layout that is being tried and repaired, with its numbers kept up to date. */
export class Candidate {
  /** 1 for a mine, 0 for a safe cell. */
  readonly mines: Uint8Array;
  readonly numbers: Int8Array;
  /** The cells where a mine may go. */
  readonly places: number[];
  readonly #mineCount: number;
  readonly #steps: Neighbours;

  constructor(field: Field, keptClear: readonly number[]) {
    this.#steps = stepTable(field);
    this.#mineCount = field.mines;
    this.mines = new Uint8Array(this.#steps.length);
    this.numbers = new Int8Array(this.#steps.length);
    this.places = cellsWhere(field, () => true);
    for (const cell of keptClear) this.places.splice(this.places.indexOf(cell), 1);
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

  /**
   * Whether a mine and a safe cell next to it could change places without changing any other safe
   * cell's number. Logic can never tell the two apart, unless play starts on that safe cell.
   * Ask straight after `redraw`, while the mines are the first of `places`.
   *
   *     * . . |      Whatever touches only one of a and b is a mine, or past the edge.
   *     * a b |
   *     * . . |
   */
  hasCoinToss(start: number): boolean {
    const { mines } = this;
    for (let laid = 0; laid < this.#mineCount; laid++) {
      const mine = this.places[laid]!;
      const others = this.#safeAround(mine) - 1;
      if (others > MOST_SHARED) continue;
      const around = this.#steps[mine]!;
      for (let i = 0; i < around.length; i++) {
        const twin = mine + around[i]!;
        // If both touch as many other safe cells, and the twin touches the mine's, they are the same.
        if (this.#safeAround(twin) !== others || mines[twin] || twin === start) continue;
        if (this.#isSeenOnlyWith(mine, twin)) return true;
      }
    }
    return false;
  }

  /** Makes a mine safe, or a safe cell a mine. Returns the change to the numbers around it. */
  flip(cell: number): number {
    const change = this.mines[cell] ? -1 : 1;
    const { numbers } = this;
    this.mines[cell]! += change;
    const steps = this.#steps[cell]!;
    for (let i = 0; i < steps.length; i++) numbers[cell + steps[i]!]! += change;
    return change;
  }

  #safeAround(cell: number): number {
    return this.#steps[cell]!.length - this.numbers[cell]!;
  }

  /** Whether every other safe cell that touches `cell` touches `twin` too. */
  #isSeenOnlyWith(cell: number, twin: number): boolean {
    const steps = this.#steps[cell]!;
    for (let i = 0; i < steps.length; i++) {
      const other = cell + steps[i]!;
      if (!this.mines[other] && other !== twin && !touches(this.#steps, twin, other)) return false;
    }
    return true;
  }
}
