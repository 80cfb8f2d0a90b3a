import { from } from 'rxjs';
import { expect, test } from 'vitest';
import { LESSONS } from '../../../src/model/course/lessons/catalogue.ts';
import { placeInLink } from '../../../src/model/course/lessons/link.ts';
import { lessonStatesOf } from '../../../src/model/course/lessons/state.ts';
import { placeInText } from '../../../src/model/marbles/link.ts';
import { START } from '../../../src/model/marbles/workbench.ts';
import { verdictOf } from '../../../src/view/shared/marbles/wording.ts';

const win = LESSONS.find(({ name }) => name === 'win');
const linkOf = (lesson, place) => new URLSearchParams(`lesson=${lesson.name}${placeInText(place)}`);

const type = (line, text) => ({ kind: 'type', line, text });
const drag = (index, ...columns) => [
  { kind: 'grab', line: 'move$', index },
  ...columns.map((column) => ({ kind: 'drag', column })),
];
function after(events, place = START) {
  let last;
  lessonStatesOf(win, place, from(events)).subscribe((state) => (last = state));
  return last;
}

test('an edit runs the streams again, and mending the expected lines passes the test', () => {
  expect(verdictOf(after(drag(2, 10)).run.result)).toBe(
    'First difference: in frame 9, c.clicked$ should emit t (true), but emits nothing.',
  );
  const mended = ['c.clicked$', 'win$'].map((line) => type(line, 'f---------t'));
  expect(verdictOf(after([...drag(2, 10), ...mended]).run.result)).toContain('passes');
});

test('bad text is kept with its message, and the last good run stays', () => {
  const typing = [type('move$', '-(a'), type('win$', 'f')];
  expect(after(typing)).toMatchObject({
    typed: { move$: '-(a' },
    edits: { win$: 'f' },
    problems: { move$: expect.stringContaining('still open') },
  });
  expect(after(typing).edits).not.toHaveProperty('move$');
  expect(after([...typing, { kind: 'replace', edits: {} }])).toEqual(after([]));
});

test('the choice follows a marble that is added, moved past another and removed', () => {
  const events = [{ kind: 'add', line: 'move$', letter: 'A', column: 5 }, { kind: 'later' }];
  expect(after(events)).toMatchObject({ edits: { move$: '---a-BA--c--' }, chosen: { index: 2 } });
  expect(after([...events, { kind: 'remove' }]).edits.move$).toBe('---a-B---c--');
});

test.each(LESSONS)('a link to step 3 of $name comes back', (lesson) => {
  const place = { step: 3, edits: {} };
  expect(placeInLink(linkOf(lesson, place))).toEqual({ lesson, ...place });
});

test('a link keeps the edits, and a step that only they make', () => {
  const state = after([type('move$', '-(BB)-B-B a-c'), { kind: 'step', step: 10 }]);
  expect(state.step).toBeGreaterThan(9);
  expect(after([], placeInLink(linkOf(win, state)))).toEqual(state);
});

test('a drag leaves the marbles that it passes where they were', () => {
  expect(after(drag(0, 4, 5, 6, 7, 8, 9, 10, 11)).edits.move$).toBe('------B--c-a');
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
