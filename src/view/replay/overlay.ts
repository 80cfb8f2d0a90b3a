import { map, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { LaidRecord } from '../../model/formats/replay.ts';
import { pointOf, type Size } from '../../model/grid.ts';
import { anatomyOf } from '../../model/records/measures.ts';
import { islandsOf } from '../../model/replay/analysis.ts';
import type { Pointer } from '../../model/replay/pointer.ts';
import type { BoardView } from '../board.ts';
import { element } from '../dom.ts';
import { addToSlot, bindCellAttribute } from '../shared/slots.ts';
import { svgElement } from '../shared/svg.ts';
import './overlay.css';

export interface Marks {
  readonly pointer: Pointer | null;
  readonly pressed: readonly number[];
  /** The cell of the last move, and that of a risky move to come. Either gets a ring. */
  readonly last?: number | null;
  readonly warned?: number | null;
}

interface Overlay {
  readonly marks$: Observable<Marks>;
  /** While another scene is on the board, none of this belongs to it. */
  readonly isVisible$: Observable<boolean>;
  readonly isOutlined$: Observable<boolean>;
}

/** What a replay draws over the board: the pointer, a ring round a cell, and the regions. */
export function bindOverlay(
  board: BoardView,
  record: LaidRecord,
  { marks$, isVisible$, isOutlined$ }: Overlay,
): Subscription {
  const { columns, rows } = record;
  const shape = svgElement('path', { d: 'M1 1v15l4-3.6 2.6 6.1 2.7-1.2L7.7 11.4H13z' });
  const arrow = svgElement('svg', { class: 'pointer', viewBox: '0 0 14 20' }, shape);
  const ring = element('div', { class: 'ring' });
  const regions = svgElement('svg', { class: 'regions', viewBox: `0 0 ${columns} ${rows}` });
  const attributes = { class: 'replay-overlay', 'aria-hidden': 'true' };
  const overlay = element('div', attributes, regions, ring, arrow);
  return bindAll(
    addToSlot('viewport', overlay),
    isVisible$.subscribe((isVisible) => (overlay.hidden = !isVisible)),
    isOutlined$.subscribe((isOn) => regions.replaceChildren(...(isOn ? outlinesOf(record) : []))),
    bindCellAttribute(board, 'data-pressed', marks$.pipe(map(({ pressed }) => pressed))),
    marks$.subscribe(({ pointer, last = null, warned = null }) => {
      const isOnBoard = pointer && pointer.x < columns && pointer.y < rows;
      arrow.toggleAttribute('hidden', !isOnBoard);
      if (isOnBoard) place(arrow, pointer.x, pointer.y);
      const { column, row } = pointOf(record, warned ?? last ?? 0);
      ring.hidden = (warned ?? last) === null;
      ring.classList.toggle('caution', warned !== null);
      place(ring, column, row);
    }),
  );
}

function outlinesOf(record: LaidRecord): SVGElement[] {
  const anatomy = anatomyOf(record.layout);
  const groups = { opening: anatomy.openings, island: islandsOf(anatomy) };
  return Object.entries(groups).flatMap(([kind, ofKind]) =>
    ofKind.flatMap((cells) => [
      svgElement('path', { class: `${kind} area`, d: areaOf(cells, record) }),
      svgElement('path', { class: `${kind} edge`, d: edgeOf(cells, record) }),
    ]),
  );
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
