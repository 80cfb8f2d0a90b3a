import { EMPTY, Observable } from 'rxjs';
import type { Face } from '../../model/cell.ts';
import { Contradiction, type GivenPosition } from '../../model/formats/position.ts';
import { pointOf } from '../../model/grid.ts';
import { describe } from '../../model/shared/presets.ts';
import { element, type Child } from '../dom.ts';
import { Panel } from './panel.ts';
import { svgElement } from './svg.ts';
import './position-picture.css';

const CELL_PIXELS = 24;
const FLAG = 'M-.2.3v-.6l.5.2-.42.2v.2z';

/** A small drawing of a position, with a ring round `marked` and a box round its neighbours. */
export function pictureOf(position: GivenPosition, marked: number | null = null): SVGElement {
  const { columns, rows, faces } = position;
  const at = (cell: number): string => {
    const { column, row } = pointOf(position, cell);
    return `translate(${column + 0.5} ${row + 0.5})`;
  };
  const square = (side: number, kind: string, cell: number): SVGElement => {
    const box = { x: -side / 2, y: -side / 2, width: side, height: side, rx: 0.15 };
    return svgElement('rect', { ...box, class: kind, transform: at(cell) });
  };
  const shapesOf = (face: Face, cell: number): Child[] => {
    const attributes = { transform: at(cell), fill: `var(--number-${face})` };
    if (typeof face === 'number') return [face > 0 && svgElement('text', attributes, `${face}`)];
    const flag = face === 'flag' && svgElement('path', { transform: at(cell), d: FLAG });
    return [square(0.92, 'covered', cell), flag];
  };
  const marks = marked === null ? [] : [square(3, 'near', marked), square(1, 'fault', marked)];
  const attributes = {
    class: 'position-picture',
    viewBox: `0 0 ${columns} ${rows}`,
    width: columns * CELL_PIXELS,
    role: 'img',
    'aria-label': `The position${marked === null ? '' : ', with the number at fault marked'}`,
  };
  return svgElement('svg', attributes, ...faces.flatMap(shapesOf), ...marks);
}

/** For a contradiction, the position with its fault marked: a number, or else the mine count. */
export function pictureOfError(error: Error): Element | null {
  if (!(error instanceof Contradiction)) return null;
  const { position, brokenClue } = error;
  const size = describe({ ...position, mines: position.mines ?? 0 });
  const caption = brokenClue === null && element('figcaption', {}, element('mark', {}, size));
  return element('figure', { class: 'contradiction' }, pictureOf(position, brokenClue), caption);
}

/** Keeps that picture beside the board, where there is more room than in a warning. */
export function showContradiction(error: Error): Observable<never> {
  const picture = pictureOfError(error);
  if (!picture) return EMPTY;
  return new Observable(() => new Panel('Contradiction', picture).bind());
}
