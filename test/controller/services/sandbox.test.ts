import { readFileSync } from 'node:fs';
import { lastValueFrom, of, toArray } from 'rxjs';
import { beforeEach, expect, test } from 'vitest';
import { Sandbox } from '../../../src/controller/services/sandbox/sandbox.ts';
import { stepsOf } from '../../../src/model/marbles/result.ts';
import { stubWorker } from '../../support/sandbox.ts';

const sandbox = new Sandbox();
const OUTCOME = 'src/model/outcome.ts';
const all = (stream$) => lastValueFrom(stream$.pipe(toArray()));
const onOutcome = (source) =>
  all(sandbox.runTests({ file: 'test/model/outcome.test.ts' }, { [OUTCOME]: source }));
const problemWith = (source) =>
  onOutcome(source).then(
    ([{ failure }]) => failure,
    ({ problem }) => problem,
  );

beforeEach(stubWorker);

test('an edited source is judged by the real tests', async () => {
  const source = sandbox.sources.files[OUTCOME];
  expect((await onOutcome(source)).filter(({ failure }) => failure)).toEqual([]);
  const [win] = await onOutcome(source.replaceAll('.every(', '.some('));
  expect(win).toMatchObject({
    name: expect.stringContaining('a win'),
    failure: { kind: 'assertion' },
  });
});

test('lines have the names of the source, and edited marbles run the real stream', async () => {
  const request = {
    file: 'test/model/timer.test.ts',
    test: 'the interval runs only while the game is being played',
  };
  const [{ result }] = await all(sandbox.runTests(request));
  expect(result.lines.map(({ name, role }) => `${name} ${role}`)).toEqual([
    'interval$ input',
    'interval$ subscriptions',
    'interval$ delivered',
    'status input',
    'ticks$ output',
  ]);
  expect(
    stepsOf(result)
      .map(({ letter }) => letter)
      .join(''),
  ).toBe('rp^ttttw!');

  const edits = { [result.lines[3].key]: 'p----w' };
  const [edited] = await all(sandbox.runTests({ ...request, edits }));
  expect(edited.result.lines.at(-1).actual).toMatchObject([{ frame: 4, letter: 't' }]);
  expect(edited.failure.kind).toBe('assertion');
});

test.each([
  ['\nexport const winOf = (;', 2, 'Syntax error'],
  ["\n\nimport _ from 'lodash';\nexport const winOf = () => _;", 3, 'no module "lodash"'],
  ["export function winOf(): never {\n  throw new Error('No.');\n}", 2, 'No.'],
  [
    "import { map, of } from 'rxjs';\nexport const winOf = () => fetch('x');",
    2,
    'fetch is not defined',
  ],
  [
    "import { interval } from 'rxjs';\nexport const winOf = () => interval(1);",
    undefined,
    'never ends',
  ],
  [
    "import { range } from 'rxjs';\nexport const winOf = () => range(0, Infinity);",
    undefined,
    'never ends',
  ],
  [' '.repeat(50_001), undefined, 'at most 50000'],
])('bad code %# gets a message', async (source, line, message) => {
  const problem = await problemWith(source);
  expect(problem).toMatchObject({ kind: 'error', message: expect.stringContaining(message) });
  if (line) expect(problem).toMatchObject({ file: OUTCOME, line });
});

test('the trace of an endless stream keeps its beginning, and is cut', async () => {
  const source = `import { interval, map } from 'rxjs';
    export const winOf = () => interval(1).pipe(map(() => '100%#?'));`;
  const request = { file: 'test/model/outcome.test.ts', names: /^a win is all/, isTraced: true };
  const [{ result }] = await all(sandbox.runTests(request, { [OUTCOME]: source }));
  const { trace, isCut } = result.traced;
  expect([isCut, trace.events[0].id, trace.events.length < 3100]).toEqual([true, 0, true]);
  expect(trace.events.some(({ value }) => value === '100%#?')).toBe(true);
});

test('a program of its own answers each request, and keeps its state', async () => {
  const entry = 'src/model/sum.sandbox.ts';
  const source = 'let sum = 0; export const answer = (n: number, host) => host.post((sum += n));';
  expect(await all(sandbox.run([entry], of(1, 2, 3), { [entry]: source }))).toEqual([1, 3, 6]);
});

test("the page's expect passes and fails the cases that Vitest's does", async () => {
  const file = 'test/model/marbles/expect.test.ts';
  const reports = await all(sandbox.runTests({ file }, { [file]: readFileSync(file, 'utf8') }));
  expect(reports.map(({ failure }) => failure)).toEqual(Array(23).fill(null));
});
