import { indexOf, neighboursOf } from '../grid.ts';
import type { Anatomy } from '../records/measures.ts';

const MINE = -1;
/** The gain of a mine or a zero, neither of which can be chorded. */
const NO_GAIN = -128;

/**
 * Greedy ZiNi: about the fewest clicks that clear a known board with flags and chords.
 * It keeps making the chord that saves most clicks, and makes a plain click when none saves any.
 */
export function ziniOf(anatomy: Anatomy): number {
  const sweep = new Sweep(anatomy);
  for (let plain = sweep.firstUnsolved(); plain !== undefined; plain = sweep.firstUnsolved()) {
    const chord = sweep.bestChord();
    if (chord === undefined) sweep.click(plain);
    else sweep.chord(chord);
  }
  return sweep.clicks;
}

/** A board that is being cleared by somebody who knows it. */
class Sweep {
  clicks = 0;

  readonly #anatomy: Anatomy;
  /** Column by column, since ties must fall as they do in other programs. */
  readonly #scan: number[] = [];
  readonly #placeInScan: number[] = [];
  readonly #neighbours: number[][];
  readonly #isLone: Set<number>;
  /** For each zero, the cells of its opening. */
  readonly #openingOf = new Map<number, readonly number[]>();
  /** The open cells and the flagged mines. */
  readonly #done = new Set<number>();
  /** In scanning order. Only those around a change are worked out again. */
  readonly #gains: Int8Array;
  #solvedUpTo = 0;

  constructor(anatomy: Anatomy) {
    const { size, numbers, openings, loneCells } = anatomy;
    this.#anatomy = anatomy;
    this.#neighbours = numbers.map((_, cell) => neighboursOf(size, cell));
    this.#isLone = new Set(loneCells);
    for (const opening of openings) {
      for (const cell of opening) if (numbers[cell] === 0) this.#openingOf.set(cell, opening);
    }
    for (let column = 0; column < size.columns; column++) {
      for (let row = 0; row < size.rows; row++) {
        const cell = indexOf(size, { column, row });
        this.#placeInScan[cell] = this.#scan.push(cell) - 1;
      }
    }
    this.#gains = Int8Array.from(this.#scan, (cell) => this.#gainOf(cell));
  }

  /** The first covered zero or lone cell. The board is clear when there is none. */
  firstUnsolved(): number | undefined {
    for (; ; this.#solvedUpTo++) {
      const cell = this.#scan[this.#solvedUpTo];
      if (cell === undefined) return undefined;
      const counts = this.#isLone.has(cell) || this.#openingOf.has(cell);
      if (counts && !this.#done.has(cell)) return cell;
    }
  }

  /** The first cell with the greatest gain, unless every chord would cost more than it saves. */
  bestChord(): number | undefined {
    // No chord can clear more than its own cell and the eight around it.
    for (let gain = 8; gain >= 0; gain--) {
      const place = this.#gains.indexOf(gain);
      if (place !== -1) return this.#scan[place];
    }
    return undefined;
  }

  /** Reveals a safe cell, or flags a mine, unless that is done already. */
  click(cell: number): void {
    if (this.#done.has(cell)) return;
    this.clicks++;
    this.#settle(cell);
  }

  chord(cell: number): void {
    this.click(cell);
    for (const other of this.#around(cell)) {
      if (this.#anatomy.numbers[other] === MINE) this.click(other);
      else if (!this.#done.has(other)) this.#settle(other);
    }
    this.clicks++;
  }

  #settle(first: number): void {
    const cells = this.#openingOf.get(first) ?? [first];
    for (const cell of cells) this.#done.add(cell);
    for (const cell of new Set(cells.flatMap((cell) => [cell, ...this.#around(cell)]))) {
      this.#gains[this.#placeInScan[cell] ?? 0] = this.#gainOf(cell);
    }
  }

  /** The 3BV that a chord here would solve, less the clicks that it would take. */
  #gainOf(cell: number): number {
    const { numbers } = this.#anatomy;
    if (numbers[cell] === MINE || numbers[cell] === 0) return NO_GAIN;
    const waiting = [cell, ...this.#around(cell)].filter((other) => !this.#done.has(other));
    const loneCells = waiting.filter((other) => this.#isLone.has(other)).length;
    const zeros = waiting.filter((other) => numbers[other] === 0);
    const openings = new Set(zeros.map((zero) => this.#openingOf.get(zero))).size;
    const flags = waiting.filter((other) => numbers[other] === MINE).length;
    return loneCells + openings - flags - 1 - Number(!this.#done.has(cell));
  }

  #around(cell: number): number[] {
    return this.#neighbours[cell] ?? [];
  }
}
