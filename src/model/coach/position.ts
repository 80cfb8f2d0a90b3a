import { inRows, pointOf, type Point } from '../grid.ts';
import type { Face } from '../cell.ts';
import type { Scene } from '../scene.ts';
import type { Position } from '../solver/position.ts';

type Seen = Pick<Scene, 'field' | 'cells'>;

/** What the solver is told. It is read from the faces alone, so it cannot give a mine away. */
export function positionOf({ field, cells }: Seen): Position {
  const symbols = cells.map(({ face }) => (typeof face === 'number' ? String(face) : '#'));
  return { mines: field.mines, view: inRows(symbols, field.columns).map((row) => row.join('')) };
}

/** The cells that show this face, in reading order. */
export function pointsShowing({ field, cells }: Seen, wanted: Face): Point[] {
  return cells.flatMap(({ face }, index) => (face === wanted ? [pointOf(field, index)] : []));
}
