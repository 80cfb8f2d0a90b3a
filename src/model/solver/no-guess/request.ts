import { shown } from '../../checks.ts';
import type { Point } from '../../grid.ts';
import { fieldProblem, type Field } from '../../minefield.ts';
import { noGuessProblem } from '../../shared/presets.ts';
import { NoBoardError } from '../errors.ts';
import { readPoint } from '../position.ts';

export interface NoGuessRequest extends Field {
  /** The first cell to be opened. */
  readonly start: Point;
  /** Any safe integer. The same request gives the same board, within one release. */
  readonly seed: number;
}

/** The index of the start. Throws an error that names the cause if the request cannot be met. */
export function readRequest(request: NoGuessRequest): number {
  if (typeof request !== 'object' || request === null) {
    throw new Error('A request needs "columns", "rows", "mines", "start" and "seed".');
  }
  const problem = fieldProblem(request);
  if (problem) throw new Error(problem);
  const start = readPoint(request, request.start, 'The start');
  const { seed } = request;
  if (!Number.isSafeInteger(seed)) {
    throw new Error(`The seed must be a whole number of at most 53 bits, not ${shown(seed)}.`);
  }
  const tooDense = noGuessProblem(request);
  if (tooDense) throw new NoBoardError(tooDense);
  return start;
}
