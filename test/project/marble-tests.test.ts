import { readdirSync, readFileSync } from 'node:fs';
import { lastValueFrom, toArray } from 'rxjs';
import { expect, test } from 'vitest';
import { Sandbox } from '../../src/controller/services/sandbox/sandbox.ts';
import { differenceOf } from '../../src/model/marbles/result.ts';
import { stubWorker } from '../support/sandbox.ts';

const sandbox = new Sandbox();
const { tests, files } = sandbox.sources;
const ADVICE = `Keep marble tests in a file of their own under test/, named NAME.test.ts, and write each with
marbles() from test/support/marbles.ts. Move tests that need fast-check, Node or the DOM to another file.`;

test.each(tests)('the page runs all of %s', async (file) => {
  stubWorker();
  const reports = await lastValueFrom(sandbox.runTests({ file }).pipe(toArray()));
  // A wrong answer is for the file's own run to report.
  // Inside a stream, a package that is missing becomes an error marble.
  const broken = reports.filter(
    ({ failure, result }) =>
      failure?.kind === 'error' || JSON.stringify(result).includes('not available in the page'),
  );
  expect(
    broken.map(({ name, failure }) => `${name}: ${failure.message}`),
    ADVICE,
  ).toEqual([]);
  expect(
    reports.some(({ result }) => result),
    ADVICE,
  ).toBe(true);
  for (const { name, failure, result } of reports) {
    if (result && !failure)
      expect(differenceOf(result), `The page draws "${name}" as failing`).toBeNull();
  }
});

test('the page finds every file with marbles, and all use the one helper', () => {
  const strays = readdirSync('test', { recursive: true })
    .map((file) => `test/${file.replaceAll('\\', '/')}`)
    .filter(
      (file) =>
        file.endsWith('.ts') && !/^test\/(guide\/recipe|project|support\/marbles)/.test(file),
    )
    .filter((file) => {
      // Text in backticks is a test's data: the source of some other test.
      const source = readFileSync(file, 'utf8').replace(/`[^`]*`/g, '');
      const isExported = source.includes("from 'marblesweeper'");
      if (/new TestScheduler\(/.test(source) && !isExported) return true;
      return /\bexpectObservable\(/.test(source) && !(file in files);
    });
  expect(strays, ADVICE).toEqual([]);
});

test('no marbles are written and then never run', () => {
  const advice = "marbles() returns a test's body. Write test('…', marbles(…)).";
  const idle = Object.keys(files).filter((file) =>
    [...files[file].matchAll(/[{;]\n( +)marbles\([^]*?\n\1\}?\)(.*)/g)].some(
      ([, , end]) => end === ';',
    ),
  );
  expect(idle, advice).toEqual([]);
});
