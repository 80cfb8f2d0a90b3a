import { inRows, type Size } from '../model/grid.ts';
import type { Status } from '../model/status.ts';
import { byId, element } from './dom.ts';

/** A board of more cells than this is drawn more plainly, which is quicker. */
const HUGE = 2500;
/** Under a board with no longer side than this, the result is stacked, so as not to be far wider. */
const NARROW = 16;

/** The grid on the page. It places the cells' elements, and never looks inside them. */
export class BoardView {
  /** The board with its edge. Listeners go here, once, and not on each cell. */
  readonly frame = byId('frame');
  /** The part that scrolls when the board is larger than the window. */
  readonly viewport = byId('viewport');
  readonly grid = byId('minefield');

  readonly #stage = byId('stage');
  #cells: readonly HTMLElement[] = [];

  place(cells: readonly HTMLElement[], { columns, rows }: Size): void {
    const rowElements = inRows(cells, columns).map((inRow, row) => {
      inRow.forEach((cell, column) => cell.setAttribute('aria-colindex', String(column + 1)));
      return element('div', { role: 'row', 'aria-rowindex': row + 1 }, ...inRow);
    });
    // The grid is one tab stop.
    cells[0]?.setAttribute('tabindex', '0');
    this.grid.replaceChildren(...rowElements);
    this.grid.setAttribute('aria-colcount', String(columns));
    this.grid.setAttribute('aria-rowcount', String(rows));
    this.frame.style.setProperty('--columns', String(columns));
    this.frame.style.setProperty('--rows', String(rows));
    this.frame.toggleAttribute('data-huge', cells.length > HUGE);
    this.frame.toggleAttribute('data-narrow', columns <= NARROW && rows <= NARROW);
    this.#cells = cells;
  }

  clear(): void {
    this.place([], { columns: 1, rows: 0 });
  }

  elementOf(cell: number): HTMLElement | undefined {
    return this.#cells[cell];
  }

  /** The cell that an event happened on, or null if it was none. */
  cellAt({ target }: Pick<Event, 'target'>): number | null {
    const index = this.#cells.indexOf(target as HTMLElement);
    return index === -1 ? null : index;
  }

  /** What holds for the whole board is an attribute on its root, for CSS to act on. */
  showStatus(status: Status): void {
    this.#stage.setAttribute('data-status', status);
  }

  setHidden(isHidden: boolean): void {
    this.#stage.toggleAttribute('data-cells-hidden', isHidden);
  }
}
