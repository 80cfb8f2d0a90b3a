import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../../src/model/course/lessons/catalogue.ts';
import { linesOf } from '../../../src/model/course/lessons/lesson.ts';
import { differenceOf } from '../../../src/model/marbles/result.ts';
import { MAX_FRAMES } from '../../../src/model/marbles/text.ts';
import { resultOf } from '../../../src/model/course/lessons/result.ts';
import { allLinesOf, runLesson } from '../../../src/model/course/lessons/run.ts';

import { LessonModel } from '../../../src/model/course/lessons/state.ts';
import { PAGES } from '../../../src/model/course/path.ts';

const strictly = (actual, expected) => expect(actual).toEqual(expected);
const named = (name) => LESSONS.find((lesson) => lesson.name === name);

describe.each(LESSONS)('$title', (lesson) => {
  const lines = allLinesOf(lesson);
  const inputs = Object.keys(linesOf(lesson.given));

  test('emits the expected marbles', () => {
    expect.assertions(Object.keys(linesOf(lesson.expected)).length);
    runLesson(lesson, lines, strictly);
  });

  test('is on the path, and its challenge is done by its answer and not before', () => {
    expect(PAGES.map((page) => page.lesson)).toContain(lesson);
    const model = new LessonModel(lesson);
    expect(model.isDone).toBe(false);
    for (const name of inputs) model.type(name, '-');
    expect(model.isDone).toBe(false);
    model.showAnswer();
    expect([model.isDone, model.state.problems]).toEqual([true, {}]);
    expect(differenceOf(model.state.result), 'an output changes').not.toBeNull();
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
      const run = () => runLesson(lesson, { ...lines, ...edits }, strictly);
      if (differenceOf(resultOf(lesson, { ...lines, ...edits })))
        expect(run).toThrow(/First difference/);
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
  const difference = differenceOf(
    resultOf(lesson, { ...allLinesOf(lesson), move$: '---a--B-c---' }),
  );
  expect(difference).toMatchObject({ line: { name: 'c.clicked$' }, index: 1, frame: 8 });
});

test('each step has the board as it was then', () => {
  const lesson = named('flood');
  const { faces } = resultOf(lesson, allLinesOf(lesson));
  const open = faces.map((board) => board.filter((face) => face !== 'covered').length);
  expect(open).toEqual([0, 1, 2, 3, 4, 5, 6, 6, 6, 7, 7]);
});

test('a timer that is left running stops with the last frame', () => {
  const lesson = named('timer');
  const { lines, frames } = resultOf(lesson, { ...allLinesOf(lesson), move$: '-a' });
  expect(lines.find(({ name }) => name === 'ticks$').actual.map(({ frame }) => frame)).toEqual([
    4, 7, 10, 13, 16, 19,
  ]);
  expect(frames).toBe(22);
});

test('bad text is refused before anything runs', () => {
  const lesson = named('timer');
  expect(() => runLesson(lesson, { ...allLinesOf(lesson), move$: 'a 999m c' })).toThrow(
    /move\$: .*frames/,
  );
});
