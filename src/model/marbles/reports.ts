// What goes to the sandbox and what comes back. A student's code wrote the latter, so it is parsed.
import * as v from 'valibot';
import { traceSchema } from '../trace/schema.ts';
import type { Result, Texts } from './result.ts';

export type Problem = v.InferOutput<typeof problem>;
export type Log = v.InferOutput<typeof logs>[number];
export type TestReport = Omit<v.InferOutput<typeof testReport>, 'result'> & {
  result: Result | null;
  /** The source that ran. The page adds it. */
  files?: Readonly<Record<string, string>>;
};

export const NO_DOM =
  'The DOM for this code could not be loaded. Check the connection, and reload.';

export class SandboxError extends Error {
  readonly problem: Problem;

  constructor(problem: Omit<Problem, 'kind'>) {
    super(problem.message);
    this.problem = { ...problem, kind: 'error' };
  }
}

export function problemOf(error: unknown): Problem {
  if (error instanceof SandboxError) return error.problem;
  return { kind: 'error', message: error instanceof Error ? error.message : String(error) };
}

export interface TestRequest {
  readonly file: string;
  /** The name of the one test to run. Without it, all of the file's run. */
  readonly test?: string;
  /** Runs only the tests whose names match. */
  readonly names?: RegExp;
  /** Marbles to use in place of the test's own. */
  readonly edits?: Texts;
  /** Whether each result has a trace. */
  readonly isTraced?: boolean;
  /** The path of a student's file that must not be able to change the verdict. Not with a trace. */
  readonly sealed?: string;
}

/** The worker cuts what it posts to less than these limits. Only code that gets round that meets them. */
export const shortText = v.pipe(v.string(), v.maxLength(2000));

export const problem = v.object({
  /** An assertion is a wrong answer. An error is code that could not give one. */
  kind: v.picklist(['assertion', 'error']),
  message: shortText,
  file: v.optional(v.string()),
  line: v.optional(v.number()),
});

const frame = v.pipe(v.number(), v.finite(), v.minValue(0));
/** Calls of `console.log`. One that was not made in virtual time has no frame. */
export const logs = v.pipe(
  v.array(v.object({ frame: v.nullable(frame), text: shortText })),
  v.maxLength(200),
);
const marbles = v.pipe(
  v.array(v.object({ frame, letter: shortText, step: v.optional(v.number()) })),
  v.maxLength(20_000),
);

const line = v.object({
  key: v.string(),
  name: v.string(),
  role: v.picklist(['input', 'delivered', 'subscriptions', 'output']),
  text: v.nullable(v.string()),
  letters: v.record(shortText, shortText),
  takesAnyLetter: v.optional(v.boolean()),
  expected: v.nullable(marbles),
  actual: marbles,
  leftOut: v.optional(v.number()),
  contrast: v.optional(shortText),
  lane: v.optional(v.number()),
});

export const postedTrace = v.pipe(
  traceSchema,
  v.check(({ lanes, events, counts }) => lanes.length + events.length + counts.length <= 20_000),
  v.check(({ events }) => events.every((event) => v.is(frame, event.frame))),
);

/** A `Result`. */
const postedResult = v.object({
  frames: frame,
  lines: v.pipe(v.array(line), v.maxLength(200)),
  traced: v.optional(
    v.object({ trace: postedTrace, ids: v.array(v.number()), isCut: v.boolean() }),
  ),
});

export const testReport = v.object({
  file: v.string(),
  name: v.string(),
  /** The test's first and last lines in its file. */
  line: v.number(),
  lastLine: v.optional(v.number()),
  /** Null if the test passes. */
  failure: v.nullable(problem),
  logs: v.optional(logs),
  /** Null for a test with no marbles. */
  result: v.nullable(postedResult),
});

/** The worker echoes `alive` and `end`. */
export type ToSandbox =
  { readonly kind: 'request'; readonly request: unknown } | { readonly kind: 'alive' | 'end' };

export const sandboxMessage = v.variant('kind', [
  v.object({ kind: v.literal('value'), value: v.unknown() }),
  v.object({ kind: v.literal('problem'), problem }),
  v.object({ kind: v.picklist(['alive', 'end']) }),
]);
