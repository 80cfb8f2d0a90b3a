// Runs in the sandbox: one file's tests, with a report on each.
import { config } from 'rxjs';
import { contrastOf } from '../contrast.ts';
import { Recorder, recordRuns } from '../recorder.ts';
import type { Problem, TestReport, TestRequest } from '../reports.ts';
import { captureConsole } from './console.ts';
import { isEqual } from './expect.ts';
import type { Host } from './loader.ts';
import { seal } from './seal.ts';
import { Suite, type Test } from './suite.ts';

/** A test that is run after those of the file, whatever their names. */
export type ExtraTest = Omit<Test, 'run'> & { run: (recorder: Recorder) => Promise<void> | void };

export async function answer(
  { file, test, names, edits, isTraced, sealed }: TestRequest,
  host: Host,
  ...extra: ExtraTest[]
): Promise<void> {
  const suite = new Suite();
  const takeLogs = captureConsole(host);
  let recorder = new Recorder({ isEqual });
  let unhandled: unknown[] = [];
  config.onUnhandledError = (error) => unhandled.push(error);
  recordRuns((run) => (isTraced ? recorder.trace(() => run(recorder)) : run(recorder)));
  host.provide('vitest', suite.vitest);
  // labels.ts writes the calls of these two into the tests.
  host.provide('labels', {
    lines: <T>(line: number, lastLine: number, args: T): T => (
      (suite.place = { line, lastLine }),
      args
    ),
    name: <T>(name: string, args: T): T => ((recorder.nextName = name), args),
  });
  if (sealed) seal(host, sealed, file);
  host.require(file);

  const chosen = suite.tests.filter(
    ({ name }) => name === (test ?? name) && (names?.test(name) ?? true),
  );
  for (const { run, ...test } of [...chosen, ...extra]) {
    recorder = new Recorder({ isEqual }, edits);
    unhandled = [];
    try {
      await run(recorder);
    } catch (error) {
      unhandled.push(error);
    }
    const failure = unhandled.length > 0 ? failureOf(unhandled[0], host) : null;
    host.post({
      file,
      ...test,
      failure,
      logs: takeLogs(),
      result: recorder.result,
    } satisfies TestReport);
  }
}

/** An assertion's own message cuts its values short, and Vitest's diff is not in the page. */
function failureOf(error: unknown, host: Host): Problem {
  const problem = host.problemOf(error);
  const { showDiff, operator, expected, actual } = Object(error) as Record<string, unknown>;
  const isCompared = showDiff && /^(deepS|s)trictEqual$/.test(String(operator));
  const contrast = isCompared ? contrastOf(expected, actual, isEqual) : '';
  return contrast ? { ...problem, message: `${problem.message}. ${contrast}` } : problem;
}
