import { expect, test } from 'vitest';
import { LESSONS } from '../../../src/model/course/lessons/catalogue.ts';
import { placeInLink } from '../../../src/model/course/lessons/link.ts';
import { LessonModel } from '../../../src/model/course/lessons/state.ts';
import { placeInText } from '../../../src/model/marbles/link.ts';
import { verdictOf } from '../../../src/view/shared/marbles/wording.ts';

const win = LESSONS.find(({ name }) => name === 'win');
const linkOf = (lesson, place) => new URLSearchParams(`lesson=${lesson.name}${placeInText(place)}`);

test('an edit runs the streams again, and mending the expected lines passes the test', () => {
  const model = new LessonModel(win);
  model.edit('move$', { kind: 'move', index: 2, frame: 10 });
  expect(verdictOf(model.state.result)).toBe(
    'First difference: in frame 9, c.clicked$ should emit t (true), but emits nothing.',
  );
  for (const line of ['c.clicked$', 'win$']) model.type(line, 'f---------t');
  expect(verdictOf(model.state.result)).toContain('passes');
});

test('bad text is kept with its message, and the last good run stays', () => {
  const model = new LessonModel(win);
  const before = model.state;
  model.type('move$', '-(a');
  model.type('win$', 'f');
  expect(model.state).toMatchObject({
    typed: { move$: '-(a' },
    edits: { win$: 'f' },
    problems: { move$: expect.stringContaining('still open') },
  });
  expect(model.state.edits).not.toHaveProperty('move$');
  model.reset();
  expect(model.state).toEqual(before);
});

test('stepping begins at either end, and stays within the lesson', () => {
  const stepsAfter = (...ways) => {
    const model = new LessonModel(win);
    return ways.map((way) => (model.step(way), model.state.step));
  };
  expect(stepsAfter(1, -1, -1)).toEqual([1, 0, 0]);
  expect(stepsAfter(-1, 1, -1)).toEqual([9, 9, 8]);
});

test.each(LESSONS)('a link to step 3 of $name comes back', (lesson) => {
  const place = { step: 3, edits: {} };
  expect(placeInLink(linkOf(lesson, place))).toEqual({ lesson, ...place });
});

test('a link keeps the edits, and a step that only they make', () => {
  const model = new LessonModel(win);
  model.type('move$', '-(BB)-B-B a-c');
  model.seek(Infinity);
  expect(model.state.step).toBeGreaterThan(9);
  const opened = new LessonModel(win, placeInLink(linkOf(win, model.state)));
  expect(opened.state).toEqual(model.state);
});

test('a drag leaves the marbles that it passes where they were', () => {
  const model = new LessonModel(win);
  const start = '---a--B--c--';
  for (let frame = 4; frame <= 11; frame++)
    model.edit('move$', { kind: 'move', index: 0, frame }, start);
  expect(model.state.edits.move$).toBe('------B--c-a');
});

test.each([
  ['lesson=nope', 'There is no lesson "nope". Choose from: cell, flood'],
  ['lesson=win&step=10', 'from 0 to 9'],
  ['lesson=win&step=-1', 'from 0 to 9'],
  ['lesson=win&line.move$=z', 'move$: "z" at position 1'],
  ['lesson=win&line.x=a', 'has no line "x"'],
  ['lesson=win&step=', 'from 0 to 9'],
])('%s is refused', (link, message) => {
  expect(() => placeInLink(new URLSearchParams(link))).toThrow(message);
});
