// Marking runs the tests sealed: each verdict must be the same, and no code may forge its own.
import { firstValueFrom, toArray } from 'rxjs';
import { expect, test } from 'vitest';
import { judge } from '../../src/controller/course/judge.ts';
import { judgeInTurn } from '../../src/controller/course/teaching/turns.ts';
import { Sandbox } from '../../src/controller/services/sandbox/sandbox.ts';
import { pageOf } from '../../src/model/course/assignment.ts';
import { solutionOf, stubOf } from '../../src/model/course/seam.ts';
import { PAGES } from '../../src/model/course/path.ts';
import { EXAMPLES } from '../../src/model/course/teaching/examples.ts';
import { stubWorker } from '../support/sandbox.ts';

const sandbox = new Sandbox();
const exercises = PAGES.flatMap(({ exercise }) => exercise ?? []);
const assignmentOf = (example) => pageOf({ ...example, name: `set-${'0'.repeat(16)}` }).exercise;
const judged = (exercise, code, how = 'sealed') => {
  return firstValueFrom(judge(sandbox, exercise, code, how));
};

test.each([
  ...exercises.map((one) => [one.name, one, solutionOf(one, sandbox.sources.files)]),
  ...Object.values(EXAMPLES).map((one) => [one.title, assignmentOf(one), one.solution]),
])('%s: the solution passes, and the starter fails', async (name, exercise, solution) => {
  stubWorker();
  expect(await judged(exercise, solution)).toMatchObject({ result: 'pass', problem: null });
  expect(await judged(exercise, stubOf(exercise, sandbox.sources.files))).toMatchObject({
    result: 'fail',
  });
});

const inTurn = async (...pairs) => {
  const answers = pairs.map(([exercise, code]) => ({ column: { exercise }, code }));
  const verdicts = new Map(await firstValueFrom(judgeInTurn(sandbox, answers).pipe(toArray())));
  return answers.map((answer) => verdicts.get(answer).result);
};

test('in one worker, every exercise gets the same verdicts', async () => {
  stubWorker();
  const shared = exercises.filter(({ seam }) => !seam.isTest);
  const pairs = shared.flatMap((one) => [
    [one, stubOf(one, sandbox.sources.files)],
    [one, solutionOf(one, sandbox.sources.files)],
  ]);
  expect(await inTurn(...pairs)).toEqual(shared.flatMap(() => ['fail', 'pass']));
});

test('an answer that breaks the worker, or spoils its globals, spoils no later one', async () => {
  stubWorker();
  const { solution, starter } = EXAMPLES.marbles;
  const codes = [
    `globalThis.left = globalThis.setTimeout = 1; ${starter}`,
    `if ('left' in globalThis || !setTimeout.call) throw 1; ${solution}`,
    'const (',
    `Object.defineProperty(globalThis, 'left', { value: 1 }); ${solution}`,
    starter,
    `if ('left' in globalThis) throw 1; ${solution}`,
  ];
  const results = await inTurn(...codes.map((code) => [assignmentOf(EXAMPLES.marbles), code]));
  // The fifth could not start, so marking runs it again, alone.
  expect(results).toEqual(['fail', 'pass', 'error', 'pass', 'error', 'pass']);
});

const wrong = (before, inside = '') => `import * as rxjs from 'rxjs';
import { TestScheduler } from 'rxjs/testing';
${before}
export function countOf(click$) { ${inside}; return rxjs.EMPTY; }`;

test.each([
  ['the scheduler’s flush', wrong('TestScheduler.prototype.flush = () => {};')],
  ['the scheduler of an input', wrong('', 'click$.scheduler.assertDeepEqual = () => {}')],
  ['Vitest', wrong("require('vi' + 'test').expect.extend({ toEqual: () => ({ pass: true }) });")],
  [
    'a matcher',
    wrong("globalThis[Symbol.for('expect-global')].extend({ toEqual: () => ({ pass: true }) });"),
  ],
  [
    'equality',
    wrong(
      "globalThis[Symbol.for('$$jest-matchers-object')].customEqualityTesters.push(() => true);",
    ),
  ],
  [
    'a list’s push',
    wrong(
      'const { push } = Array.prototype; Array.prototype.push = function (...all) { return all[0]?.name === "AssertionError" ? 0 : push.apply(this, all); };',
    ),
  ],
])('wrong code does not pass by changing %s', async (_, code) => {
  stubWorker();
  const exercise = assignmentOf(EXAMPLES.marbles);
  expect((await judged(exercise, code, 'traced')).result, 'unsealed').toBe('pass');
  // Either the change is refused, in the student's own line, or it is of no use.
  const { result, problem } = await judged(exercise, code);
  expect(problem?.file ?? result).toMatch(/answer\.ts|fail/);
});

test('code cannot step out of its module behind an HTML comment', async () => {
  stubWorker();
  const code = 'let x; 0 <!--x, { a() {\n}}, z: { y: globalThis.out = 1, b() { 0 <!--x }}}';
  const { problem } = await judged(assignmentOf(EXAMPLES.marbles), code);
  expect(problem.message).toMatch(/token|syntax/i);
});
