import { pointOf, type Size } from '../../model/grid.ts';
import type { Pointer } from '../../model/replay/pointer.ts';
import type { BoardView } from '../board.ts';
import { element, svgElement } from '../dom.ts';
import { panTo } from '../shared/pan.ts';
import './overlay.css';

type Groups = readonly (readonly number[])[];

/** What a replay draws over the board: the pointer, rings round cells, and the regions. */
export class OverlayView {
  readonly #pointer = svgElement(
    'svg',
    { class: 'pointer', viewBox: '0 0 14 20' },
    svgElement('path', { d: 'M1 1v15l4-3.6 2.6 6.1 2.7-1.2L7.7 11.4H13z' }),
  );
  readonly #ring = element('div', { class: 'ring', hidden: true });
  readonly #regions = svgElement('svg', { class: 'regions' });
  readonly element = element(
    'div',
    { class: 'replay-overlay', 'aria-hidden': 'true' },
    ...[this.#regions, this.#ring, this.#pointer],
  );
  readonly #board: BoardView;
  readonly #size: Size;

  constructor(board: BoardView, size: Size) {
    this.#board = board;
    this.#size = size;
    this.#regions.setAttribute('viewBox', `0 0 ${size.columns} ${size.rows}`);
  }

  /** While another scene is on the board, none of this belongs to it. */
  setVisible(isVisible: boolean): void {
    this.element.hidden = !isVisible;
  }

  showPointer(pointer: Pointer | null): void {
    const { columns, rows } = this.#size;
    const isOnBoard = pointer && pointer.x < columns && pointer.y < rows;
    this.#pointer.toggleAttribute('hidden', !isOnBoard);
    if (isOnBoard) place(this.#pointer, pointer.x, pointer.y);
  }

  showRing(cell: number | null, isWarning: boolean): void {
    this.#ring.classList.toggle('caution', isWarning);
    const { column, row } = pointOf(this.#size, cell ?? 0);
    this.#ring.hidden = cell === null;
    place(this.#ring, column, row);
  }

  follow(cell: number | null): void {
    if (cell !== null) panTo(this.#board, this.#size, cell);
  }

  showRegions(openings: Groups, islands: Groups): void {
    const pathsOf = (groups: Groups, kind: string): SVGElement[] =>
      groups.flatMap((cells) => [
        svgElement('path', { class: `${kind} area`, d: areaOf(cells, this.#size) }),
        svgElement('path', { class: `${kind} edge`, d: edgeOf(cells, this.#size) }),
      ]);
    this.#regions.replaceChildren(...pathsOf(openings, 'opening'), ...pathsOf(islands, 'island'));
  }
}

function place({ style }: ElementCSSInlineStyle, x: number, y: number): void {
  style.setProperty('translate', `calc(${x} * var(--cell)) calc(${y} * var(--cell))`);
}

function areaOf(cells: readonly number[], size: Size): string {
  const points = cells.map((cell) => pointOf(size, cell));
  return points.map(({ column, row }) => `M${column} ${row}h1v1h-1z`).join('');
}

/** The sides of the cells that do not face another cell of the group. */
function edgeOf(cells: readonly number[], size: Size): string {
  const group = new Set(cells);
  const sidesOf = (cell: number): (string | false)[] => {
    const { column, row } = pointOf(size, cell);
    return [
      !group.has(cell - size.columns) && `M${column} ${row}h1`,
      !group.has(cell + size.columns) && `M${column} ${row + 1}h1`,
      (column === 0 || !group.has(cell - 1)) && `M${column} ${row}v1`,
      (column === size.columns - 1 || !group.has(cell + 1)) && `M${column + 1} ${row}v1`,
    ];
  };
  return cells.flatMap(sidesOf).filter(Boolean).join('');
}
