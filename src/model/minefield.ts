import type { Content } from './cell.ts';
import { neighboursOf, type Size } from './grid.ts';
import type { Random } from './random.ts';

/** A board before its mines are laid. */
export interface Field extends Size {
  readonly mines: number;
}

/** Where the mines are: one string to a row, with `*` for a mine and `.` for a safe cell. */
export type Layout = readonly string[];

/** What the first reveal is sure to find clear: an area around it, its own cell, or nothing. */
export const FIRST_CLICKS = ['opening', 'cell', 'none'] as const;
export type FirstClick = (typeof FIRST_CLICKS)[number];

export const MAX_SIDE = 100;

/** Lays exactly `field.mines` mines. Every layout that the first click allows is equally likely. */
export function layMines(field: Field, start: number, rule: FirstClick, random: Random): Layout {
  const clear = keptClear(field, start, rule);
  let minesToLay = field.mines;
  let placesLeft = field.columns * field.rows - clear.length;
  const layout = layoutOf(field, (index) => {
    if (clear.includes(index)) return false;
    // Each place gets its fair share of the mines that are left.
    const isMine = random() * placesLeft-- < minesToLay;
    if (isMine) minesToLay--;
    return isMine;
  });
  if (minesToLay !== 0) throw new RangeError('"random" must give a number from 0 up to 1.');
  return layout;
}

/** The cells that hold no mine, for a first click at `start`. */
export function keptClear(field: Field, start: number, rule: FirstClick): number[] {
  if (rule === 'none') return [];
  const area = [start, ...neighboursOf(field, start)];
  const minesFit = field.columns * field.rows - area.length >= field.mines;
  return rule === 'opening' && minesFit ? area : [start];
}

/** Writes a layout by asking about each cell, in reading order. */
export function layoutOf({ columns, rows }: Size, isMine: (index: number) => boolean): Layout {
  return Array.from({ length: rows }, (_, row) => {
    let text = '';
    for (let column = 0; column < columns; column++)
      text += isMine(row * columns + column) ? '*' : '.';
    return text;
  });
}

/** For each cell, in reading order, whether it is a mine. */
export function minesIn(layout: Layout): boolean[] {
  return [...layout.join('')].map((symbol) => symbol === '*');
}

/** For each cell, in reading order, what it holds. Each mine adds one to the numbers around it. */
export function contentsOf(layout: Layout): Content[] {
  const [size, isMine] = [fieldOf(layout), minesIn(layout)];
  const numbers = isMine.map(() => 0);
  isMine.forEach((mine, index) => {
    if (mine) for (const other of neighboursOf(size, index)) numbers[other]!++;
  });
  return numbers.map((number, index) => (isMine[index] ? 'mine' : number));
}

export function fieldOf(layout: Layout): Field {
  const mines = minesIn(layout).filter(Boolean).length;
  return { columns: layout[0]?.length ?? 0, rows: layout.length, mines };
}

/** Why this field cannot be played, or null if it can. */
export function fieldProblem({ columns, rows, mines }: Field): string | null {
  return (
    rangeProblem('Columns', columns, 1, MAX_SIDE) ??
    rangeProblem('Rows', rows, 1, MAX_SIDE) ??
    rangeProblem(`Mines on a ${columns} × ${rows} board`, mines, 0, columns * rows - 1)
  );
}

/** Why this layout cannot be played, or null if it can. */
export function layoutProblem(layout: Layout): string | null {
  const isRows: boolean = Array.isArray(layout) && layout.every((row) => typeof row === 'string');
  if (!isRows) return 'A layout is an array of strings, one to a row.';
  const stray = /[^*.]/u.exec(layout.join(''));
  if (stray) return `A layout holds only "*" and ".", not "${stray[0]}".`;
  const field = fieldOf(layout);
  const ragged = layout.findIndex((row) => row.length !== field.columns);
  if (ragged === -1) return fieldProblem(field);
  const lengths = `row 1 has ${field.columns} cells and row ${ragged + 1} has ${layout[ragged]?.length}`;
  return `A layout's rows must all be the same length, but ${lengths}.`;
}

function rangeProblem(name: string, value: number, least: number, most: number): string | null {
  if (Number.isInteger(value) && value >= least && value <= most) return null;
  const given = Number.isFinite(value) ? `, not ${value}` : '';
  return `${name} must be a whole number from ${least} to ${most}${given}.`;
}
