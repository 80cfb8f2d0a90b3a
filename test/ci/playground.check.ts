// @vitest-environment happy-dom
// Every way into the playground runs, and the tests that it writes pass in Vitest itself.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { firstValueFrom } from 'rxjs';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { run, writeTest } from '../../src/controller/course/playground/runs.ts';
import { Sandbox } from '../../src/controller/services/sandbox/sandbox.ts';
import { notebookWith } from '../../src/model/course/notebook.ts';
import { PAGES } from '../../src/model/course/path.ts';
import { isTest, usesGame } from '../../src/model/course/playground/code.ts';
import { SAMPLE_GAME } from '../../src/model/course/playground/sample-game.ts';
import { starterOf } from '../../src/model/course/playground/starters.ts';
import { solutionOf } from '../../src/model/course/seam.ts';
import { verdictOf } from '../../src/model/course/verdict.ts';
import { playgroundFor } from '../../src/model/marbles/playground-name.ts';
import { stubWorker } from '../support/sandbox.ts';

const sandbox = new Sandbox();
const { files, tests } = sandbox.sources;
const exercises = PAGES.flatMap(({ exercise }) => exercise ?? []);
const solved = notebookWith(
  Object.fromEntries(exercises.map((exercise) => [exercise.name, solutionOf(exercise, files)])),
);
const workOf = (code) => ({ code, record: usesGame(code) ? SAMPLE_GAME : null });
const verdictOn = (code) => firstValueFrom(verdictOf(run(sandbox, workOf(code))));
const STARTERS = Object.fromEntries(
  [
    'example',
    'pause-before-a-flag',
    ...exercises.map(({ name }) => playgroundFor('exercise', name)),
    ...PAGES.flatMap(({ lesson }) => (lesson ? playgroundFor('lesson', lesson.name) : [])),
  ].map((name) => [name, starterOf(name, sandbox.sources, solved)]),
);
const RX = "import { interval, map, merge, of, range, throwError, timer } from 'rxjs';\n";
const AWKWARD = {
  endless: `${RX}export const tick$ = interval(1000);\nexport default interval(1500).pipe(map(String));`,
  crowded: `${RX}export const a$ = merge(of(1, 2), interval(1));\nexport const many$ = range(0, 70);`,
  odd: `${RX}const a$ = of(undefined, NaN, -0, "it's\\n", new Set([1]), () => 1, { 'a b': [2n] }, \`x\n y\`);
export { a$ as b$ };
export const bad$ = merge(timer(2), timer(9).pipe(map(() => { throw new TypeError('no'); })));`,
};

beforeEach(() => stubWorker());

test.each(Object.entries(STARTERS))('%s runs', async (_, code) => {
  const { problem, result, reports } = await verdictOn(code);
  expect([problem, result]).toEqual([null, 'pass']);
  if (!isTest(code)) expect(reports[0].result.lines.map(({ role }) => role)).toContain('output');
});

test.each(tests)('a marble test of %s opens alone, and passes', async (file) => {
  const { reports } = await firstValueFrom(verdictOf(sandbox.runTests({ file })));
  const { name, line } = reports.findLast(({ result }) => result) ?? reports[0];
  const code = starterOf(playgroundFor('test', `${file}:${line}`), sandbox.sources, solved);
  const opened = (await verdictOn(code)).reports.find((report) => report.name === name);
  expect(opened?.failure).toBeNull();
});

test('the tests that it writes pass in the page, and unchanged in a checkout', async () => {
  mkdirSync('.cache', { recursive: true });
  const copy = mkdtempSync('.cache/playground-');
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const path of ['src', 'scripts', 'test/support', 'package.json', 'vite.config.ts'])
    cpSync(path, `${copy}/${path}`, { recursive: true });

  const all = Object.entries({ ...STARTERS, ...AWKWARD }).filter(([, code]) => !isTest(code));
  for (const [name, code] of all) {
    const { text, verdict } = await firstValueFrom(writeTest(sandbox, name, workOf(code)));
    expect(verdict.result, text).toBe('pass');
    writeFileSync(`${copy}/test/written-${name}.test.ts`, text);
    if (name !== 'example') continue;
    expect((await verdictOn(text.replace('count * 2', 'count * 3'))).result).toBe('fail');
  }
  const vitest = [resolve('node_modules/vitest/vitest.mjs'), 'run', 'written-'];
  const { stdout, stderr } = spawnSync(process.execPath, vitest, { cwd: copy, encoding: 'utf8' });
  expect(stdout, stderr).toContain(`${all.length} passed`);
});
