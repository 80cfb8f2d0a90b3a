import { lastValueFrom } from 'rxjs';
import { expect, test } from 'vitest';
import { judge } from '../../src/controller/course/judge.ts';
import { Sandbox } from '../../src/controller/services/sandbox/sandbox.ts';
import { pageOf } from '../../src/model/course/assignment.ts';
import { win } from '../../src/model/course/exercises/combining.ts';
import { solutionOf } from '../../src/model/course/seam.ts';
import { EXAMPLES } from '../../src/model/course/teaching/examples.ts';
import { slipInWords } from '../../src/view/course/wording.ts';
import { stubWorker } from '../support/sandbox.ts';

const sandbox = new Sandbox();
const NAMES =
  'catchError, combineLatest, distinctUntilChanged, from, map, merge, Observable, of, pipe, scan, startWith, switchMap, take';
const made = (head, value) => `${head}\nexport const winOf = () => ${value};`;
const body = (value) => `import { ${NAMES} } from 'rxjs';
export const winOf = (cells, a$ = cells[0].clicked$) => ${value};`;
const piped = (operators) => body(`a$.pipe(${operators})`);

function verdictOn(code) {
  stubWorker();
  return lastValueFrom(judge(sandbox, win, code));
}

test.each([
  ['\nexport function winOf( {', /^Line 2: Syntax error/],
  ["\nimport _ from 'lodash';\nexport const winOf = () => _;", /^Line 2: .*no module "lodash"/],
  ["export function winOf() {\n  throw new Error('No');\n}", /^Line 2: No\.$/],
  [
    "import { map, of } from 'rxjs';\nexport const winOf = () => of(1).pipe(\n  map((n) => n.a.b));",
    /^Line 3: Cannot read/,
  ],
  ['export const winOf = () => of(true);', /^Line 1: of is not defined.*add it to the import/],
  [
    "import { off } from 'rxjs';\nexport const winOf = () => off(1);",
    /^Line 2: RxJS has no off\. Did you mean of\?$/,
  ],
  ['export const winOf = () => true;', /^winOf must return a stream.*but returns true/],
  ['export function winOf() {}', /returns undefined\. Is a return missing/],
  [
    'export const winOf = () => document.body;',
    /is not defined\. This code runs apart from the page/,
  ],
  ['export const winOf = ([a]) => a.clicked$.map(Boolean);', /^Line 1: .*operators go in pipe/],
  ['export const winOf = ([a]) => a.clicked$.subscribe();', /a Subscription\. Leave out subscribe/],
  ["import { map } from 'rxjs';\nexport const winOf = () => map(Boolean);", /goes in the pipe/],
  [
    "import { combineLatest } from 'rxjs';\nexport const winOf = (cells) => combineLatest(cells);",
    /stream was expected\. Each item given to combineLatest/,
  ],
  [
    made("import { neighborsOf } from './grid.ts';", 'neighborsOf(1)'),
    /^Line 2: .\/grid.ts has no neighborsOf\. Did you mean neighboursOf\?$/,
  ],
  ['const winOf = 1;', /must export a function winOf/],
  ["export { winOf } from './outcome.ts';", /calls itself without end/],
  [piped('combineLatest([a$])'), /^Line 2: Argument 1 of pipe is a stream.*before the pipe/],
  [piped('map(Boolean), merge(a$)'), /^Line 2: Argument 2 of pipe is a stream/],
  [piped('[scan(() => 1), startWith(0)]'), /^Line 2: .*Leave out the brackets/],
  [piped('pipe([map(Boolean)])'), /Leave out the brackets/],
  [piped('map(0)'), /^Line 2: map takes a function.*was given 0\.$/],
  [piped('scan(0, (a, b) => a + b)'), /scan takes a function/],
  [piped('switchMap(a$)'), /switchMap\(\(\) => inner\$\)/],
  [piped('take()'), /take takes a number/],
  [piped('map'), /called inside a pipe/],
  [piped('distinctUntilChanged'), /needs its parentheses/],
  [piped('(value) => !value'), /write map/],
  [piped('undefined'), /is undefined, and not an operator/],
  [piped('switchMap(async () => true)'), /^Line 2: The function in switchMap returns a promise/],
  [piped('map(() => Promise.resolve()), catchError(() => a$)'), /returns a promise/],
  [body('from(Promise.resolve(true))'), /^Line 2: .*a promise settles only after/],
  [body('new Observable((out) => void setTimeout(() => out.next(true)))'), /Use timer/],
  ['export async function winOf() {}', /Leave out async/],
  [body('a$.then(Boolean)'), /not a promise/],
  [body('a.pipe()'), /^Line 2: a is not defined\. Did you mean a\$\?$/],
  [body('cell.length'), /Did you mean cells\?$/],
  [body('a$.pipe(swichMap(() => a$))'), /Did you mean switchMap\?$/],
  [body('banana'), /Declare it, or check the spelling\.$/],
  [
    made("import { of, type Observable } from 'rxjs';", 'new Observable()'),
    /without the word type/,
  ],
  [made("import type {\n  Subject } from 'rxjs';", 'new Subject()'), /without the word type/],
  [made('namespace Win { export const a = 1; }', 'Win.a'), /A namespace is removed/],
  [made('interface Win {}', 'new Win()'), /only a type/],
  [made("import rx from 'rxjs';", 'rx.of(1)'), /Import names in braces/],
  [body('of(‘won’)'), /^Line 2: The character ‘ is a curly quote\. Type a straight one: '$/],
  ['// It’s fine here.\nimport { of } from “rxjs”;', /^Line 2: The character “ is a curly quote/],
  [body('of(1 – 2)'), /Type a minus sign/],
  [piped('map(…)'), /stands for something left out/],
  [body('of(1'), /missing or extra bracket/],
  [' '.repeat(50_001), /at most 50000 characters/],
])('a slip gets a plain message (%#)', async (code, words) => {
  const { result, problem } = await verdictOn(code);
  expect(result).toBe('error');
  expect(slipInWords(problem, false)).toMatch(words);
});

test.each([
  "// require('lodash')",
  "/* import _ from 'lodash'; require('lodash') */",
  `const text = "require('lodash') is “large”";`,
  'namespace Only { export type A = 1; }',
])('%s is harmless', async (line) => {
  const code = `${line}\n${solutionOf(win, sandbox.sources.files)}`;
  expect((await verdictOn(code)).result).toBe('pass');
});

test.each([
  ['marbles', 'traced', 'countOf'],
  ['marbles', 'sealed', 'countOf'],
  ['dom', 'sealed', 'bindCount'],
])('an assignment with %s tests, %s, names a missing export', async (kind, how, name) => {
  stubWorker();
  const { exercise } = pageOf({ ...EXAMPLES[kind], name: 'set-0123456789abcdef' });
  const { problem } = await lastValueFrom(judge(sandbox, exercise, 'export const a = 1;', how));
  expect(slipInWords(problem, false)).toBe(`The code must export ${name}.`);
});
