import { from, of } from 'rxjs';
import { expect, test } from 'vitest';
import { LESSONS } from '../../../src/model/course/lessons/catalogue.ts';
import { runLesson } from '../../../src/model/course/lessons/run.ts';
import { win } from '../../../src/model/course/lessons/topics/win.ts';
import { differenceOf, stepsOf } from '../../../src/model/marbles/result.ts';
import { runSheetsOf } from '../../../src/model/marbles/stepping.ts';
import { FILES } from '../../../src/view/course/lesson.ts';

function after(actions, shown = {}) {
  let last;
  const shown$ = of({ result: runLesson(win).result, files: {}, ...shown });
  runSheetsOf(shown$, from(actions)).subscribe((run) => (last = run));
  return last;
}

test.each([
  [[1], 1],
  [[1, -1], 0],
  [[1, -1, -1], 0],
  [[-1], 9],
  [[-1, 1], 9],
  [[-1, 1, -1], 8],
])('stepping begins at either end, and stays within the lesson: %j is step %i', (ways, step) => {
  expect(after(ways.map((by) => ({ kind: 'cursor', by }))).stop.step).toBe(step);
});

test.each(LESSONS)('in $name, open lanes add their stops in the order of time', (lesson) => {
  const { result } = runLesson(lesson);
  const { stops } = after([], { result, isOpen: true });
  expect(stops.flatMap(({ marble }) => marble ?? [])).toEqual(stepsOf(result));
  expect(stops.length).toBeGreaterThan(stepsOf(result).length);
  const frames = stops.map(({ frame }) => frame);
  expect(frames).toEqual(frames.toSorted((a, b) => a - b));
});

test.each(LESSONS)('the page has the source of every lane of $name', (lesson) => {
  const files = runLesson(lesson).result.traced.trace.lanes.flatMap(
    ({ place }) => place.file || [],
  );
  expect(Object.keys(FILES)).toEqual(expect.arrayContaining(files));
});

test('a failure can start at its first difference, be the marble wrong or missing', () => {
  for (const move$ of ['---a--Bc----', '---a--B-----']) {
    const { result } = runLesson(win, { move$ });
    const { frame } = differenceOf(result);
    const { stop, stops } = after([], { result, isOpen: true, step: 'difference' });
    expect(stop.frame).toBe(stops.findLast((other) => other.frame <= frame).frame);
  }
});
