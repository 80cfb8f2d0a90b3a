import { expect, test } from 'vitest';
import { LESSONS } from '../../../src/model/lessons/catalogue.ts';
import { linkTo, placeInLink } from '../../../src/model/lessons/link.ts';
import { LessonModel } from '../../../src/model/lessons/state.ts';
import { verdictOf } from '../../../src/view/lessons/wording.ts';

const win = LESSONS.find(({ name }) => name === 'win');

test('an edit runs the streams again, and mending the expected lines passes the test', () => {
  const model = new LessonModel(win, null);
  model.edit('move$', { kind: 'move', index: 2, frame: 10 });
  expect(verdictOf(model.state.result)).toBe(
    'First difference: in frame 9, c.clicked$ should emit t (true), but emits nothing.',
  );
  for (const line of ['c.clicked$', 'win$']) model.type(line, 'f---------t');
  expect(model.state.result.difference).toBeNull();
});

test('bad text is kept with its message, and the last good run stays', () => {
  const model = new LessonModel(win, null);
  const before = model.state;
  model.type('move$', '-(a');
  model.type('win$', 'f');
  expect(model.state).toMatchObject({
    typed: { move$: '-(a' },
    lines: { move$: before.lines.move$, win$: 'f' },
    problems: { move$: expect.stringContaining('still open') },
  });
  model.reset();
  expect(model.state).toEqual(before);
});

test('stepping begins at either end, and stays within the lesson', () => {
  const stepsAfter = (...ways) => {
    const model = new LessonModel(win, null);
    return ways.map((way) => (model.step(way), model.state.step));
  };
  expect(stepsAfter(1, -1, -1)).toEqual([1, 0, 0]);
  expect(stepsAfter(-1, 1, -1)).toEqual([9, 9, 8]);
});

test.each(LESSONS)('a link to step 3 of $name comes back', (lesson) => {
  expect(placeInLink(new URLSearchParams(linkTo(lesson, 3).slice(1)))).toEqual({ lesson, step: 3 });
});

test.each([
  ['lesson=nope', 'There is no lesson "nope". Choose from: cell, flood'],
  ['lesson=win&step=10', 'from 0 to 9'],
  ['lesson=win&step=-1', 'from 0 to 9'],
  ['lesson=win&step=', 'from 0 to 9'],
])('%s is refused', (link, message) => {
  expect(() => placeInLink(new URLSearchParams(link))).toThrow(message);
});
