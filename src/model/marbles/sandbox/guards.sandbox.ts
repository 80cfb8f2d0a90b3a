// Runs in the sandbox, with edited code. RxJS checks no arguments, so a slip would surface far
// away, as "b is not a function". These checks stop it where it was made, and say what to write.
import * as rxjs from 'rxjs';
import { shortLiteralOf } from '../values.ts';
import { closestTo, PROMISES } from './advice.ts';
import { frameNow } from './console.ts';

export { adviceOn, adviceOnImports } from './advice.ts';

type Callable = (...args: unknown[]) => unknown;

/** Their function returns a stream. */
const FLATTENS = /^((switch|merge|concat|exhaust)Map|catchError|defer|expand|debounce|throttle)$/;
const TAKES_FUNCTION = /^(map|filter|scan|reduce|(take|skip)While|every|find|groupBy|finalize)$/;
const TAKES_NUMBER = /^(take|skip|(debounce|throttle|audit|sample)Time)$/;
const TAKES_STREAMS = /^(from|merge|concat|race|zip|combineLatest|forkJoin|withLatestFrom)$/;

/** A package of RxJS, as edited code sees it. */
export function guarded(exports: Record<string, unknown>): Record<string, unknown> {
  return new Proxy(exports, {
    get: (_, name: string) => {
      // Importing looks for `then` and `__esModule`.
      if (name in exports || /^(then|__\w+|Symbol\(.*)$/.test(String(name)))
        return guardOf(String(name), exports[name]);
      if (name === 'default')
        throw new Error("Import names in braces: import { map } from 'rxjs'.");
      const meant = closestTo(name, Object.keys(exports));
      throw new Error(
        `RxJS has no ${name}. ${meant ? `Did you mean ${meant}?` : 'Check the spelling.'}`,
      );
    },
  });
}

function guardOf(name: string, exported: unknown): unknown {
  const call = exported as Callable;
  const refuse = (wanted: string, given: unknown): never => {
    throw new Error(
      `${name} takes ${wanted}, but was given ${shortLiteralOf(given)}.${rxjs.isObservable(given) ? ` An operator is called inside a pipe: source$.pipe(${name}(…)).` : ''}`,
    );
  };
  if (name === 'pipe') return (...steps: unknown[]) => call(...steps.map(checkedOperator));
  if (TAKES_STREAMS.test(name))
    return (...args: unknown[]) => (
      args.flat().forEach((arg) => refusePromise(arg)),
      call(...args)
    );
  if (TAKES_NUMBER.test(name))
    return (count: unknown, ...rest: unknown[]) =>
      typeof count === 'number' ? call(count, ...rest) : refuse('a number', count);
  if (!FLATTENS.test(name) && !TAKES_FUNCTION.test(name)) return exported;
  return (given: unknown, ...rest: unknown[]) => {
    if (typeof given !== 'function') {
      if (!FLATTENS.test(name) || !rxjs.isObservable(given))
        refuse(`a function, as in ${name}((value) => …)`, given);
      throw new Error(`${name} takes a function that returns a stream: ${name}(() => inner$).`);
    }
    // Made now, since the student's line is no longer on the stack when their function has returned.
    const error = new Error(`The function in ${name} returns a promise. ${PROMISES}`);
    return call(
      function (this: unknown, ...values: unknown[]) {
        return refusePromise(Reflect.apply(given, this, values), error);
      },
      ...rest,
    );
  };
}

function refusePromise(value: unknown, error?: Error): unknown {
  if (!(value instanceof Promise) || frameNow() === null) return value;
  error ??= new Error(PROMISES);
  // Reported as well as thrown, or a `catchError` would hide it.
  rxjs.config.onUnhandledError?.(error);
  throw error;
}

function checkedOperator(step: unknown, index: number): Callable {
  const which = `Argument ${index + 1} of pipe`;
  if (Array.isArray(step))
    throw new Error(`${which} is an array. Leave out the brackets: pipe(a, b), not pipe([a, b]).`);
  if (rxjs.isObservable(step)) {
    throw new Error(
      `${which} is a stream, and not an operator. Functions such as combineLatest, merge and of make a stream, so they come before the pipe: merge(a$, b$).pipe(map(…)).`,
    );
  }
  if (typeof step !== 'function')
    throw new Error(`${which} is ${shortLiteralOf(step)}, and not an operator such as map(…).`);
  return (source) => {
    const result = (step as Callable)(source);
    if (rxjs.isObservable(result) || !rxjs.isObservable(source)) return result;
    throw new Error(
      typeof result === 'function'
        ? `${which} needs its parentheses, as in pipe(distinctUntilChanged()).`
        : `${which} is a plain function, and not an operator. To apply it to each value, write map((value) => …).`,
    );
  };
}

const { prototype } = rxjs.Observable;
const pipe = Reflect.get(prototype, 'pipe') as Callable;
Reflect.set(prototype, 'pipe', function (this: unknown, ...steps: unknown[]) {
  return pipe.apply(this, steps.map(checkedOperator));
});

for (const [name, instead] of Object.entries({ setTimeout: 'timer', setInterval: 'interval' })) {
  const start = Reflect.get(globalThis, name) as Callable;
  Reflect.set(globalThis, name, (...args: unknown[]) => {
    if (frameNow() === null) return start(...args);
    throw new Error(
      `Time is virtual here, so ${name} would come too late. Use ${instead}(ms), of RxJS.`,
    );
  });
}
