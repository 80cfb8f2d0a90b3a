import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { from } from 'rxjs';
import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../../src/model/course/lessons/catalogue.ts';
import { linesOf } from '../../../src/model/course/lessons/lesson.ts';
import { differenceOf, stepsOf } from '../../../src/model/marbles/result.ts';
import { MAX_FRAMES } from '../../../src/model/marbles/text.ts';
import { runLesson } from '../../../src/model/course/lessons/run.ts';
import { lessonStatesOf } from '../../../src/model/course/lessons/state.ts';
import { START } from '../../../src/model/marbles/workbench.ts';
import { PAGES } from '../../../src/model/course/path.ts';

const strictly = (actual, expected) => expect(actual).toEqual(expected);
const named = (name) => LESSONS.find((lesson) => lesson.name === name);

describe.each(LESSONS)('$title', (lesson) => {
  const lines = linesOf(`${lesson.given}${lesson.expected}`);
  const inputs = Object.keys(linesOf(lesson.given));

  test('emits the expected marbles', () => {
    expect.assertions(Object.keys(linesOf(lesson.expected)).length);
    runLesson(lesson, lines, strictly);
  });

  test('is on the path, and its challenge is done by its answer and not before', () => {
    expect(PAGES.map((page) => page.lesson)).toContain(lesson);
    const after = (...events) => {
      let last;
      lessonStatesOf(lesson, START, from(events)).subscribe((state) => (last = state));
      return last;
    };
    expect(after().isDone).toBe(false);
    expect(after(...inputs.map((line) => ({ kind: 'type', line, text: '-' }))).isDone).toBe(false);
    const { isDone, problems, run } = after({ kind: 'replace', edits: lesson.challenge.answer });
    expect([isDone, problems]).toEqual([true, {}]);
    expect(differenceOf(run.result), 'an output changes').not.toBeNull();
  });

  test('is aligned, and has letters for each line', () => {
    expect(new Set(Object.values(lines).map((text) => text.length)).size).toBe(1);
    expect(Object.keys(lines)).toEqual(Object.keys(lesson.letters));
  });

  test('passes in the page exactly when it passes in a test, whatever the input', () => {
    const texts = inputs.map((name) => {
      const unit = fc.constantFrom('-', '-', '-', ...Object.keys(lesson.letters[name]));
      return [
        name,
        fc.oneof(fc.constant(lines[name]), fc.string({ unit, maxLength: MAX_FRAMES, size: 'max' })),
      ];
    });
    const agrees = (edits) => {
      const run = () => runLesson(lesson, edits, strictly);
      const { result, faces } = runLesson(lesson, edits);
      expect(faces).toHaveLength(stepsOf(result).length);
      if (differenceOf(result)) expect(run).toThrow(/First difference/);
      else expect(run).not.toThrow();
    };
    fc.assert(fc.property(fc.record(Object.fromEntries(texts)), agrees), { numRuns: 25 });
  });
});

test('the names that links hold stay as they are', () => {
  const names = 'cell flood win lose timer restart drag chord touch glitch tree'.split(' ');
  expect(LESSONS.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
});

test("the lesson on sample quotes the game's own line", () => {
  const { file, code } = named('glitch').quote;
  expect(code).toContain('sample(settled$)');
  expect(readFileSync(file, 'utf8').replace(/^ +/gm, '')).toContain(code);
});

test('the earliest difference is the one reported', () => {
  const lesson = named('win');
  const difference = differenceOf(runLesson(lesson, { move$: '---a--B-c---' }).result);
  expect(difference).toMatchObject({ line: { name: 'c.clicked$' }, index: 1, frame: 8 });
});

test('each step has the board as it was then', () => {
  const lesson = named('flood');
  const { faces } = runLesson(lesson);
  const open = faces.map((board) => board.filter((face) => face !== 'covered').length);
  expect(open).toEqual([0, 1, 2, 3, 4, 5, 6, 6, 6, 7, 7]);
});

test('a timer that is left running stops with the last frame', () => {
  const lesson = named('timer');
  const { lines, frames } = runLesson(lesson, { move$: '-a' }).result;
  expect(lines.find(({ name }) => name === 'ticks$').actual.map(({ frame }) => frame)).toEqual([
    4, 7, 10, 13, 16, 19,
  ]);
  expect(frames).toBe(22);
});

test('bad text is refused before anything runs', () => {
  const lesson = named('timer');
  expect(() => runLesson(lesson, { move$: 'a 999m c' })).toThrow(/move\$: .*frames/);
});
