import { shown } from '../../checks.ts';
import type { Point } from '../../grid.ts';
import { fieldProblem, type Field } from '../../minefield.ts';
import { NoBoardError } from '../errors.ts';
import { readPoint } from '../position.ts';

export interface NoGuessRequest extends Field {
  /** The first cell to be opened. */
  readonly start: Point;
  /** Any safe integer. The same request gives the same board, within one release. */
  readonly seed: number;
}

const MOST_PERCENT = 40;

/** The index of the start. Throws an error that names the cause if the request cannot be met. */
export function readRequest(request: NoGuessRequest): number {
  if (typeof request !== 'object' || request === null) {
    throw new Error('A request needs "columns", "rows", "mines", "start" and "seed".');
  }
  const problem = fieldProblem(request);
  if (problem) throw new Error(problem);
  const start = readPoint(request, request.start, 'The start');
  const { columns, rows, mines, seed } = request;
  if (!Number.isSafeInteger(seed)) {
    throw new Error(`The seed must be a whole number of at most 53 bits, not ${shown(seed)}.`);
  }
  const most = Math.floor((columns * rows * MOST_PERCENT) / 100);
  if (mines > most) {
    const limit = `${MOST_PERCENT} % mines, which is ${most} on a ${columns} × ${rows} board`;
    throw new NoBoardError(`A no-guess board can have at most ${limit}, not ${mines}.`);
  }
  return start;
}
