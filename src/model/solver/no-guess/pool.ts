import type { Random } from '../../random.ts';

type Test = (cell: number) => boolean;

const always: Test = () => true;

/** Cells to draw from at random. Those that no longer qualify are dropped as they turn up. */
export class Pool {
  readonly #cells: number[];
  readonly #qualifies: Test;
  readonly #random: Random;

  constructor(cells: number[], random: Random, qualifies = always) {
    this.#cells = cells;
    this.#qualifies = qualifies;
    this.#random = random;
  }

  /** Up to `count` different cells that qualify and that `suit`. They stay in the pool. */
  draw(count: number, suit = always): number[] {
    const cells = this.#cells;
    const drawn: number[] = [];
    // The cells before `seen` have been looked at already.
    for (let seen = 0; seen < cells.length && drawn.length < count;) {
      const pick = seen + Math.floor(this.#random() * (cells.length - seen));
      const cell = cells[pick]!;
      if (this.#qualifies(cell)) {
        cells[pick] = cells[seen]!;
        cells[seen++] = cell;
        if (suit(cell)) drawn.push(cell);
      } else {
        cells[pick] = cells.at(-1)!;
        cells.pop();
      }
    }
    return drawn;
  }
}
