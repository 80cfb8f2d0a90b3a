import * as rxjs from 'rxjs';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { declarations } from '../../scripts/compiler.js';
import { judge } from '../../src/controller/course/judge.ts';
import { Sandbox } from '../../src/controller/services/sandbox/sandbox.ts';
import { solutionOf, stubOf } from '../../src/model/course/seam.ts';
import { PAGES } from '../../src/model/course/path.ts';
import { taskOf } from '../../src/model/course/task.ts';
import { TypeChecker } from '../../src/model/shared/type-checker.ts';
import { differenceOf } from '../../src/model/marbles/result.ts';
import { leftOutInWords } from '../../src/view/shared/marbles/wording.ts';
import { stubWorker } from '../support/sandbox.ts';
import { ANSWERS } from '../model/course/answers.ts';

const sandbox = new Sandbox();
const exercises = PAGES.flatMap(({ exercise }) => exercise ?? []);
const IMPORT = `import { ${Object.keys(rxjs).filter((name) => /^[a-zA-Z]+$/.test(name) && name !== 'default')} } from 'rxjs';`;

function verdictOn(exercise, code) {
  stubWorker();
  return rxjs.lastValueFrom(judge(sandbox, exercise, code));
}

function withBody(exercise, body) {
  const starter = stubOf(exercise, sandbox.sources.files);
  const [head] = /^[^]*export function [^]*?\{\n/.exec(starter);
  return `${head.replace(/^import .*'rxjs';/, IMPORT)}${body}\n}`;
}

describe.each(exercises.filter(({ seam, dom }) => !seam.isTest && !dom))('$name', (exercise) => {
  const resultsOf = async (codes) => {
    const results = [];
    for (const code of codes) results.push((await verdictOn(exercise, code)).result);
    return results;
  };
  const { right, wrong } = ANSWERS[exercise.name];

  test('the solution and other right answers pass', async () => {
    const others = right.map((body) => withBody(exercise, body));
    const codes = [solutionOf(exercise, sandbox.sources.files), ...others];
    expect(await resultsOf(codes)).toEqual(codes.map(() => 'pass'));
  });

  test('the starter and the usual wrong answers fail', async () => {
    const codes = [
      stubOf(exercise, sandbox.sources.files),
      ...wrong.map((body) => withBody(exercise, body)),
    ];
    expect(await resultsOf(codes)).toEqual(codes.map(() => 'fail'));
  });

  if (exercise.seam.args === '') return;
  test('the solution fails if it goes through a Subject, and never lets go', async () => {
    const { name, isOperator } = exercise.seam;
    const solution = solutionOf(exercise, sandbox.sources.files);
    const code = `${solution.replace(`export function ${name}`, 'function solved')}
      import * as rx from 'rxjs';
      const leaky = (source$) => rx.defer(() => {
        const own = new rx.ReplaySubject();
        source$.subscribe(own);
        return own;
      });
      export const ${name} = (...all) =>
        ${isOperator ? 'rx.pipe(solved(...all), leaky)' : 'leaky(solved(...all))'};`;
    const { result, reports } = await verdictOn(exercise, code);
    expect(result).toBe('fail');
    expect(reports.at(-1).failure.message).toMatch(/still subscribed to \S+\$/);
    expect(differenceOf(reports.at(-1).result)).toMatchObject({ frame: 5 });
  });
});

describe('marble-test', () => {
  const exercise = exercises.find(({ name }) => name === 'marble-test');
  const testOf = (input, expected) =>
    exercise.starter.replace("'--f'", `'${input}'`).replace(/' +1-0'/, `'${expected}'`);
  const another = (input, expected) => /^test\([^]*/m.exec(testOf(input, expected))[0];
  const byHand = (body) => `${exercise.starter.replace(/^test\([^]*/m, '')}
    import { expect } from 'vitest';
    import { from } from 'rxjs';
    import { TestScheduler } from 'rxjs/testing';
    test('mine', () => { ${body} });`;

  test.each([
    solutionOf(exercise, sandbox.sources.files),
    testOf('-ffuo|', '10m0-|'),
    testOf('-o', '1-') + another('-f-f', '10-m') + another('-fu', '101'),
    byHand(`const all = [];
      minesLeftOf(from([...'offu'].map((key) => EFFECTS[key])), 1).subscribe((n) => all.push(n));
      expect(all).toEqual([1, 0, -1, 0]);`),
    byHand(`new TestScheduler((a, b) => expect(a).toEqual(b)).run(({ cold, expectObservable }) => {
      expectObservable(minesLeftOf(cold('-ofuff', EFFECTS), 1)).toBe('1-010m', NUMBERS); });`),
  ])('a test that catches every fault passes (%#)', async (code) => {
    expect((await verdictOn(exercise, code)).result).toBe('pass');
  });

  test.each([
    [exercise.starter, [/flag back/, /repeats/, /zero/]],
    [testOf('-fou', '10-1'), [/zero/]],
    [testOf('-ffu', '10m0'), [/repeats/]],
    [testOf('-off', '1-0m'), [/flag back/]],
    [byHand('expect(1).toBe(1);'), [/start/, /flag back/, /repeats/, /zero/]],
    [testOf('-ffuo', '10m00'), [/on the real code/]],
  ])('any other is told what it missed (%#)', async (code, missed) => {
    const { result, reports } = await verdictOn(exercise, code);
    expect(result).toBe('fail');
    const failed = reports.filter(({ failure }) => failure).map(({ name }) => name);
    expect(failed).toEqual(missed.map((words) => expect.stringMatching(words)));
  });

  test('a file with no test is an error', async () => {
    expect((await verdictOn(exercise, '')).problem.message).toMatch(/no test here/);
  });
});

const checker = new TypeChecker(ts, declarations());

test.each(exercises)('$name: the starter and the solution have no type errors', (exercise) => {
  const { files } = sandbox.sources;
  const [path] = Object.values(taskOf({ kind: 'exercise', exercise }, files).paths);
  for (const code of [stubOf(exercise, files), solutionOf(exercise, files)])
    expect(checker.answer({ topic: 'errors', path, files: { ...files, [path]: code } })).toEqual(
      [],
    );
});

test.each([
  [
    'win',
    'range(0, 9000)',
    /^The diagram shows only the first 14 of the 9000 marbles of win\$, and the operators up to frame 0\.$/,
  ],
  ['total', 'range(0, 9000)', /first 16 of the 9001 marbles of total\$/],
  ['win', "interval(1).pipe(scan((s) => s + s, 'x'), take(24))", /first 14 of the 24 marbles/],
  ['win', "range(0, 20).pipe(map((n) => [{ text: 'x'.repeat(1e6), n }]))", /first 14 of the 20 /],
])('%s as %s fails, in a small report that says what it leaves out', async (name, body, words) => {
  const exercise = exercises.find((exercise) => exercise.name === name);
  const { result, reports } = await verdictOn(exercise, withBody(exercise, `return ${body};`));
  expect(result).toBe('fail');
  // The page adds the files, which the worker does not post.
  const sizeWithout = (...keys) =>
    JSON.stringify(reports, (key, value) => (keys.includes(key) ? undefined : value)).length;
  expect(sizeWithout('files', 'trace')).toBeLessThan(100_000);
  expect(sizeWithout('files')).toBeLessThan(2_000_000);
  expect(leftOutInWords(reports[0].result)).toMatch(words);
});
