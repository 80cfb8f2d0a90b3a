import { inRows } from '../../grid.ts';
import { fieldOf, minesIn, type Field, type Layout } from '../../minefield.ts';
import { neighbourTable } from '../neighbours.ts';
import type { Position } from '../position.ts';

/** A layout, and which of its cells are open. It is far quicker to play on than a `Game`. */
export class OpenBoard {
  readonly layout: Layout;
  readonly #symbols: string[];
  readonly #isMine: readonly boolean[];
  readonly #field: Field;

  constructor(layout: Layout) {
    this.layout = layout;
    this.#field = fieldOf(layout);
    this.#isMine = minesIn(layout);
    this.#symbols = this.#isMine.map(() => '#');
  }

  get position(): Position {
    const { columns, mines } = this.#field;
    return { mines, view: inRows(this.#symbols, columns).map((row) => row.join('')) };
  }

  /** Opens these safe cells, and spreads from the zeros. */
  open(cells: Iterable<number>): this {
    const neighbours = neighbourTable(this.#field);
    const opening = new Set(cells);
    for (const cell of opening) {
      const around = neighbours[cell]!;
      const number = around.filter((other) => this.#isMine[other]).length;
      this.#symbols[cell] = String(number);
      if (number === 0) for (const other of around) opening.add(other);
    }
    return this;
  }

  /** The smaller board that is left by a cut. The numbers along the cut forget the mines beyond. */
  cut(keep: (rows: readonly string[]) => string[]): OpenBoard {
    const symbols = [...keep(this.position.view).join('')];
    const open = symbols.flatMap((symbol, cell) => (symbol === '#' ? [] : [cell]));
    return new OpenBoard(keep(this.layout)).open(open);
  }
}
