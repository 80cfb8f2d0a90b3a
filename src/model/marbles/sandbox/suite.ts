// Vitest's `test` and `describe`, which here only collect.
import { valueAsText } from '../values.ts';
import { createExpect } from './expect.ts';

type Body = (...row: unknown[]) => unknown;
type Define = (name: string, body: Body) => void;

export interface Test {
  readonly name: string;
  /** Its first and last lines in its file, counted from 1. */
  readonly line: number;
  readonly lastLine?: number;
  readonly run: () => Promise<void>;
}

/** Collects the tests of one file. */
export class Suite {
  readonly tests: Test[] = [];
  /** Where the test is that is defined next. */
  place = { line: 1, lastLine: 1 };
  #scope = { names: [] as string[], before: [] as Body[], after: [] as Body[] };

  /** What a test file gets when it imports `vitest`. */
  readonly vitest = {
    expect: createExpect(),
    test: withVariants((name, body) => this.#add(name, body)),
    it: withVariants((name, body) => this.#add(name, body)),
    describe: withVariants((name, body) => {
      const outer = this.#scope;
      const { names, before, after } = outer;
      this.#scope = { names: [...names, name], before: [...before], after: [...after] };
      body();
      this.#scope = outer;
    }),
    beforeEach: (body: Body) => this.#scope.before.push(body),
    afterEach: (body: Body) => this.#scope.after.unshift(body),
  };

  #add(title: string, body: Body): void {
    const { names, before, after } = this.#scope;
    const whole = [...names, title].join(' › ');
    // A link names a test, so no two may share a name.
    let name = whole;
    for (let count = 2; this.tests.some((test) => test.name === name); count++)
      name = `${whole} (${count})`;
    const run = async (): Promise<void> => {
      try {
        for (const step of [...before, body]) await step();
      } finally {
        for (const step of after) await step();
      }
    };
    this.tests.push({ name, ...this.place, run });
  }
}

function withVariants(define: Define): Define {
  const each = (rows: unknown[]) => (name: string, body: Body) => {
    for (const row of rows) {
      const values: unknown[] = Array.isArray(row) ? row : [row];
      define(titleOf(name, values), () => body(...values));
    }
  };
  const ignore = (): void => undefined;
  return Object.assign(define, { each, only: define, skip: ignore, todo: ignore });
}

function titleOf(template: string, values: readonly unknown[]): string {
  let next = 0;
  return template.replace(/%[sdifjo]|\$(\w+)/g, (_, key?: string) =>
    valueAsText(key ? Reflect.get(Object(values[0]) as object, key) : values[next++]),
  );
}
