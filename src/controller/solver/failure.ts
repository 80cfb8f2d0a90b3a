import { catchError, EMPTY, type MonoTypeOperatorFunction } from 'rxjs';
import type { App } from '../app/app.ts';

/** Too complex a position is no fault and passes with the next move, so it raises no alarm. */
export function tell({ messages }: App, { name, message }: Error): void {
  if (name === 'TooComplexError') messages.say(message);
  else messages.warn(message);
}

/** Tells the player of the solver's error, and ends the stream quietly. */
export function toldOnError<T>(app: App): MonoTypeOperatorFunction<T> {
  return catchError((error: Error) => {
    tell(app, error);
    return EMPTY;
  });
}
