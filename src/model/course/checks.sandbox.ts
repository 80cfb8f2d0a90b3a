// Runs in the sandbox, between the project's code and the student's. Types are not checked there,
// so without this a slip would surface far away, in the words of RxJS.
import { config, isObservable, tap } from 'rxjs';
import { shortLiteralOf } from '../marbles/values.ts';

export function call(
  answer: Record<string, unknown>,
  name: string,
  args: unknown[],
  isOperator = false,
  keys?: readonly string[],
): unknown {
  const written = answer[name];
  if (typeof written !== 'function') throw new Error(`The code must export a function ${name}.`);
  const result: unknown = Reflect.apply(written, undefined, args);
  if (keys?.every((key) => key in Object(result))) return result;
  if (keys)
    throw new Error(
      `${name} must return { ${keys.join(', ')} }, but returns ${shortLiteralOf(result)}.`,
    );
  if (isOperator && typeof result === 'function') return result;
  // A throw inside an operator becomes a marble, which has no line to show. A test's own # is 'error'.
  const error = (error: unknown): unknown => error === 'error' || config.onUnhandledError?.(error);
  // Play it gives the stream a lane under this name.
  if (!isOperator && isObservable(result))
    return Object.assign(result.pipe(tap({ error })), { answerName: name });
  const wanted = isOperator ? 'an operator, such as switchMap(…)' : 'a stream (an Observable)';
  throw new Error(`${name} must return ${wanted}, but returns ${shortLiteralOf(result)}.`);
}
