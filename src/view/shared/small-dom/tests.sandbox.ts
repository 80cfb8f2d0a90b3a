// Runs in the sandbox: one file's tests, with a DOM.
import type { TestRequest } from '../../../model/marbles/reports.ts';
import type { Host } from '../../../model/marbles/sandbox/loader.ts';
import { answer as runTests } from '../../../model/marbles/sandbox/tests.sandbox.ts';
import { installDom } from './install.ts';

export function answer(request: TestRequest, host: Host): Promise<void> {
  return runTests(request, installDom(host));
}
