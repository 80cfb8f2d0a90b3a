// A board as rows of "*" and ".", perhaps after a line that gives its size.
import { refuse } from '../checks.ts';
import { fieldOf, layoutProblem, MAX_SIDE, type Field } from '../minefield.ts';
import type { GivenBoard } from './mines.ts';
import { label, linesOf } from './text.ts';

export function readGrid(text: string): GivenBoard {
  const lines: string[] = [];
  for (const line of linesOf(text)) {
    if (lines.push(line) > MAX_SIDE + 1) refuse(`The grid has more than ${MAX_SIDE} rows.`);
  }
  const size = /^\d/.test(text) ? lines.shift() : undefined;
  const layout = lines.map((line) => line.replace(/\s/g, ''));
  refuse(layoutProblem(layout));
  if (size) checkSize(size, fieldOf(layout));
  return { layout, start: null };
}

/** Programs give the two sides in either order, and some add the number of mines. */
function checkSize(line: string, { columns, rows, mines }: Field): void {
  const [first, second, third = mines] = line.match(/\d+/g)?.map(Number) ?? [];
  const fits = (one: number, other: number): boolean => first === one && (second ?? one) === other;
  if ((fits(columns, rows) || fits(rows, columns)) && third === mines) return;
  refuse(`The grid is ${columns} × ${rows} / ${mines}, but its first line says "${label(line)}".`);
}
