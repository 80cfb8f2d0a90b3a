import type { MonoTypeOperatorFunction } from 'rxjs';
import { reportErrors } from '../../model/shared/operators.ts';
import type { Messages } from '../shared/messages.ts';

/** Too complex a position is no fault and passes with the next move, so it raises no alarm. */
export function reportSolverErrors<T>(messages: Messages): MonoTypeOperatorFunction<T> {
  return reportErrors((reason, { name }) =>
    name === 'TooComplexError' ? messages.say(reason) : messages.warn(reason),
  );
}
