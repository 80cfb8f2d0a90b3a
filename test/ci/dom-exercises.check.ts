import * as rxjs from 'rxjs';
import { describe, expect, test } from 'vitest';
import { judge } from '../../src/controller/course/judge.ts';
import { Sandbox } from '../../src/controller/services/sandbox/sandbox.ts';
import { solutionOf } from '../../src/model/course/seam.ts';
import { PAGES } from '../../src/model/course/path.ts';
import { stubWorker } from '../support/sandbox.ts';
import { BY_THE_HINTS, DOM_ANSWERS } from './dom-answers.ts';

const sandbox = new Sandbox();
const exercises = PAGES.flatMap(({ exercise }) => (exercise?.dom ? exercise : []));
const NAMES = Object.keys(rxjs).filter((name) => /^[a-zA-Z]+$/.test(name) && name !== 'default');

function verdictOn(exercise, code) {
  stubWorker();
  return rxjs.lastValueFrom(judge(sandbox, exercise, code));
}

describe.each(exercises)('$name', (exercise) => {
  const solution = solutionOf(exercise, sandbox.sources.files);
  const { right, wrong } = DOM_ANSWERS[exercise.name];
  const codeOf = (answer) => {
    if (typeof answer === 'string') return `import { ${NAMES} } from 'rxjs';\n${answer}`;
    const changed = solution.replace(answer[0], answer[1]);
    expect(changed).not.toBe(solution);
    return `import * as rx from 'rxjs';\n${changed}`;
  };

  test.for([null, ...right])('right answer %# passes', async (answer) => {
    const { result, reports, problem } = await verdictOn(
      exercise,
      answer ? codeOf(answer) : solution,
    );
    const failure = problem ?? reports.find(({ failure }) => failure)?.failure;
    expect(result, failure?.message).toBe('pass');
  });

  test.for([null, ...wrong])('wrong answer %# fails', async (answer) => {
    const { result, reports, problem } = await verdictOn(
      exercise,
      answer ? codeOf(answer) : exercise.starter,
    );
    expect(result, problem?.message).toBe('fail');
    const first = reports.find(({ failure }) => failure);
    if (Array.isArray(answer) && answer[2])
      expect(parseInt(first.name), first.failure.message).toBe(answer[2]);
  });
});

test('each hint of the whole game makes the next tests pass', async () => {
  const passing = [];
  for (const code of BY_THE_HINTS) {
    const { reports } = await verdictOn(
      exercises.at(-1),
      `import { ${NAMES} } from 'rxjs';${code}`,
    );
    passing.push([...reports, { failure: true }].findIndex(({ failure }) => failure));
  }
  expect(passing).toEqual([1, 2, 3, 4, 5, 7, 11, 12]);
});

test.each([
  ['root.offsetWidth', 'offsetWidth'],
  ['root.animate([])', 'animate'],
  ["alert('Boom')", 'alert'],
  ['window.localStorage.clear()', 'localStorage'],
  ['document.cookie', 'cookie'],
  ['of(1).subscribe(() => getComputedStyle(root))', 'getComputedStyle'],
])('%s is told that the DOM lacks it', async (line, name) => {
  const code = `import { of } from 'rxjs';\nexport function mountGame(root) {\n${line};\n}`;
  const { problem } = await verdictOn(exercises.at(-1), code);
  expect(problem).toMatchObject({ line: 3, message: expect.stringContaining(`has no ${name}.`) });
});
