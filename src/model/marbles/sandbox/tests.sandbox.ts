// Runs in the sandbox: one file's tests, with a report on each.
import { config } from 'rxjs';
import { Recorder, recordRuns } from '../recorder.ts';
import type { TestReport, TestRequest } from '../reports.ts';
import type { Host } from './loader.ts';
import { Suite } from './suite.ts';

export async function answer({ file, test, names, edits }: TestRequest, host: Host): Promise<void> {
  const suite = new Suite();
  let recorder = new Recorder();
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

  for (const { name, line, run } of suite.tests) {
    if ((test !== undefined && name !== test) || names?.test(name) === false) continue;
    recorder = new Recorder(edits);
    unhandled = [];
    await run().catch((error: unknown) => unhandled.push(error));
    const failure = unhandled.length > 0 ? host.problemOf(unhandled[0]) : null;
    host.post({ file, name, line, failure, result: recorder.result } satisfies TestReport);
  }
}
