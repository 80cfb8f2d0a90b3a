// Runs in the sandbox: one file's tests, with a report on each.
import { config } from 'rxjs';
import { Recorder, recordRuns } from '../recorder.ts';
import type { TestReport, TestRequest } from '../reports.ts';
import { captureConsole } from './console.ts';
import { isEqual } from './expect.ts';
import type { Host } from './loader.ts';
import { Suite, type Test } from './suite.ts';

/** A test that is run after those of the file, whatever their names. */
export type ExtraTest = Omit<Test, 'run'> & { run: (recorder: Recorder) => Promise<void> | void };

export async function answer(
  { file, test, names, edits }: TestRequest,
  host: Host,
  ...extra: ExtraTest[]
): Promise<void> {
  const suite = new Suite();
  const takeLogs = captureConsole(host);
  let recorder = new Recorder({ isEqual });
  let unhandled: unknown[] = [];
  config.onUnhandledError = (error) => unhandled.push(error);
  recordRuns((run) => run(recorder));
  host.provide('vitest', suite.vitest);
  // labels.ts writes the calls of these two into the tests.
  host.provide('labels', {
    line: <T>(line: number, define: T): T => ((suite.line = line), define),
    name:
      (name: string, make: (...values: unknown[]) => unknown) =>
      (...values: unknown[]) => ((recorder.nextName = name), make(...values)),
  });
  host.require(file);

  const chosen = suite.tests.filter(
    ({ name }) => name === (test ?? name) && (names?.test(name) ?? true),
  );
  for (const { name, line, run } of [...chosen, ...extra]) {
    recorder = new Recorder({ isEqual }, edits);
    unhandled = [];
    try {
      await run(recorder);
    } catch (error) {
      unhandled.push(error);
    }
    const failure = unhandled.length > 0 ? host.problemOf(unhandled[0]) : null;
    host.post({
      file,
      name,
      line,
      failure,
      logs: takeLogs(),
      result: recorder.result,
    } satisfies TestReport);
  }
}
