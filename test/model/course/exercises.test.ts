import * as rxjs from 'rxjs';
import { describe, expect, test } from 'vitest';
import { judge } from '../../../src/controller/course/judge.ts';
import { Sandbox } from '../../../src/controller/services/sandbox/sandbox.ts';
import { solutionOf } from '../../../src/model/course/exercise.ts';
import { PAGES } from '../../../src/model/course/path.ts';
import { differenceOf } from '../../../src/model/marbles/result.ts';
import { leftOutInWords } from '../../../src/view/shared/marbles/wording.ts';
import { slipInWords } from '../../../src/view/course/wording.ts';
import { stubWorker } from '../../support/sandbox.ts';
import { ANSWERS } from './answers.ts';

const sandbox = new Sandbox();
const exercises = PAGES.flatMap(({ exercise }) => exercise ?? []).filter(({ dom }) => !dom);
const IMPORT = `import { ${Object.keys(rxjs).filter((name) => /^[a-zA-Z]+$/.test(name) && name !== 'default')} } from 'rxjs';`;

function verdictOn(exercise, code) {
  stubWorker();
  return rxjs.lastValueFrom(judge(sandbox, exercise, code));
}

function withBody({ starter }, body) {
  const [head] = /^[^]*export function [^]*?\{\n/.exec(starter);
  return `${head.replace(/^import .*'rxjs';/, IMPORT)}${body}\n}`;
}

describe.each(exercises)('$name', (exercise) => {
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
    const codes = [exercise.starter, ...wrong.map((body) => withBody(exercise, body))];
    expect(await resultsOf(codes)).toEqual(codes.map(() => 'fail'));
  });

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

test.each([
  ['\nexport function winOf( {', /^Line 2: Syntax error/],
  ["\nimport _ from 'lodash';\nexport const winOf = () => _;", /^Line 2: .*no module "lodash"/],
  ["export function winOf() {\n  throw new Error('No');\n}", /^Line 2: No\.$/],
  [
    "import { map, of } from 'rxjs';\nexport const winOf = () => of(1).pipe(\n  map((n) => n.a.b));",
    /^Line 3: Cannot read/,
  ],
  ['export const winOf = () => of(true);', /^Line 1: of is not defined.*add it to the import/],
  ["import { off } from 'rxjs';\nexport const winOf = () => off(1);", /^Line 2: .*spelling/],
  ['export const winOf = () => true;', /^winOf must return a stream.*but returns true/],
  ['export function winOf() {}', /returns undefined\. Is a return missing/],
  ['export const winOf = () => document.body;', /is not defined\. There is no page[^.]*\.$/],
  ['export const winOf = ([a]) => a.clicked$.map(Boolean);', /^Line 1: .*operators go in pipe/],
  ['export const winOf = ([a]) => a.clicked$.subscribe();', /a Subscription\. Leave out subscribe/],
  ["import { map } from 'rxjs';\nexport const winOf = () => map(Boolean);", /goes in the pipe/],
  [
    "import { combineLatest } from 'rxjs';\nexport const winOf = (cells) => combineLatest(cells);",
    /stream was expected\. Each item given to combineLatest/,
  ],
  ['const winOf = 1;', /must export a function winOf/],
  ["export { winOf } from './outcome.ts';", /calls itself without end/],
  [' '.repeat(50_001), /at most 50000 characters/],
])('a slip gets a plain message (%#)', async (code, words) => {
  const win = exercises.find(({ name }) => name === 'win');
  const { result, problem } = await verdictOn(win, code);
  expect(result).toBe('error');
  expect(slipInWords(problem, false)).toMatch(words);
});

test.each([
  ['win', 'range(0, 9000)', /^The diagram shows only the first 14 of the 9000 marbles of win\$\.$/],
  ['total', 'range(0, 9000)', /first 16 of the 9001 marbles of total\$/],
  ['win', "interval(1).pipe(scan((s) => s + s, 'x'), take(24))", /first 14 of the 24 marbles/],
  ['win', "range(0, 20).pipe(map((n) => [{ text: 'x'.repeat(1e6), n }]))", /first 14 of the 20 /],
])('%s as %s fails, in a small report that says what it leaves out', async (name, body, words) => {
  const exercise = exercises.find((exercise) => exercise.name === name);
  const { result, reports } = await verdictOn(exercise, withBody(exercise, `return ${body};`));
  expect(result).toBe('fail');
  expect(JSON.stringify(reports).length).toBeLessThan(100_000);
  expect(leftOutInWords(reports[0].result)).toMatch(words);
});
