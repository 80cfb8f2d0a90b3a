// From a scene to what the solver is told of it, and back.
import { of } from 'rxjs';
import type { Face } from '../cell.ts';
import type { Game } from '../game.ts';
import { inRows, pointOf, type Point } from '../grid.ts';
import type { Scene } from '../scene.ts';
import type { Position } from '../solver/position.ts';
import type { Status } from '../status.ts';

export type Seen = Pick<Scene, 'field' | 'cells'>;

/** What the solver is told. It is read from the faces alone, so it cannot give a mine away. */
export function positionOf({ field, cells }: Seen): Position {
  const symbols = cells.map(({ face }) => (typeof face === 'number' ? String(face) : '#'));
  return { mines: field.mines, view: inRows(symbols, field.columns).map((row) => row.join('')) };
}

/** The cells that show this face, in reading order. */
export function pointsShowing({ field, cells }: Seen, wanted: Face): Point[] {
  return cells.flatMap(({ face }, index) => (face === wanted ? [pointOf(field, index)] : []));
}

/** A scene that never changes. */
export function stillScene(
  field: Scene['field'],
  faces: readonly Face[],
  status: Status,
  seconds = 0,
): Scene {
  return {
    field,
    cells: faces.map((face) => ({ face, face$: of(face) })),
    status$: of(status),
    isHidden$: of(false),
    minesLeft$: of(field.mines - faces.filter((face) => face === 'flag').length),
    seconds$: of(seconds),
  };
}

/** The game as it stands now, whatever becomes of it. */
export function stillOf({ field, cells, status, elapsedMs }: Game): Scene {
  const faces = cells.map(({ face }) => face);
  return stillScene(field, faces, status, Math.floor(elapsedMs / 1000));
}
