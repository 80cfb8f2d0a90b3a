// Runs in the sandbox: a student's marble test, on the real `minesLeftOf` and on broken ones.
import {
  connect,
  distinctUntilChanged,
  filter,
  map,
  skip,
  startWith,
  withLatestFrom,
  type Observable,
} from 'rxjs';
import type { TestReport, TestRequest } from '../marbles/reports.ts';
import type { Host } from '../marbles/sandbox/loader.ts';
import { answer as runTests } from '../marbles/sandbox/tests.sandbox.ts';
import type { Effect } from '../move.ts';
import * as status from '../status.ts';

type Counter = (effect$: Observable<Effect>, mines: number) => Observable<number>;

const real: Counter = status.minesLeftOf;

/** Each fault, the code that has it, and what a test needs in order to see it. */
const BROKEN: readonly (readonly [string, Counter, string])[] = [
  [
    'emits nothing at the start',
    (effect$, mines) => real(effect$, mines).pipe(skip(1)),
    'Expect the first number, in frame 0.',
  ],
  [
    'never gives a flag back',
    (effect$, mines) =>
      real(
        effect$.pipe(filter((effect) => effect.kind !== 'mark' || effect.from !== 'flag')),
        mines,
      ),
    'Send an effect that takes a flag off.',
  ],
  [
    'repeats a number that has not changed',
    (effect$, mines) =>
      effect$.pipe(
        connect((shared$) => shared$.pipe(withLatestFrom(real(shared$, mines), (_, left) => left))),
        startWith(mines),
      ),
    'Send an effect that leaves the number as it is.',
  ],
  [
    'stops at zero',
    (effect$, mines) =>
      real(effect$, mines).pipe(
        map((left) => Math.max(0, left)),
        distinctUntilChanged(),
      ),
    'Set more flags than there are mines.',
  ],
];

export async function answer(request: TestRequest, host: Host): Promise<void> {
  const reportsOn = async (minesLeftOf: Counter): Promise<TestReport[]> => {
    const reports: TestReport[] = [];
    host.provide('src/model/status.ts', { ...status, minesLeftOf });
    host.forget(request.file);
    await runTests(request, { ...host, post: (report) => reports.push(report as TestReport) });
    return reports;
  };

  const own = await reportsOn(real);
  const [first] = own;
  if (!first) throw new Error("There is no test here. Write one: test('its name', marbles(…)).");
  for (const report of own) host.post({ ...report, name: `on the real code: ${report.name}` });
  // A test that fails on the real code would seem to catch every fault.
  if (own.some(({ failure }) => failure)) return;

  for (const [fault, counter, hint] of BROKEN) {
    const caught = (await reportsOn(counter)).find(({ failure }) => failure);
    const message = `your test misses this fault, and still passes. ${hint}`;
    host.post({
      ...(caught ?? first),
      name: `catches a counter that ${fault}`,
      failure: caught ? null : { kind: 'assertion', message },
    } satisfies TestReport);
  }
}
