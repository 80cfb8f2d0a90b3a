// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { assignmentIn, pageOf } from '../../../src/model/course/assignment.ts';
import { until } from '../../support/editor.ts';
import { openCourse } from './student.ts';

const linkIn = (file) =>
  /#(\S+)/.exec(readFileSync(`test/controller/course/fixtures/${file}`, 'utf8'))[1];
const ASSIGNMENT = linkIn('assignment-1.txt');
const PAGE = 'exercise=set-0123456789abcdef';

test('an assignment waits for Run, and then is the student’s own, kept and handed in', async () => {
  const student = await openCourse(ASSIGNMENT);
  expect(await student.code()).toBe('export const two = 0;\n');
  expect(student.judge).not.toHaveBeenCalled();
  await student.press('Run');
  await student.type('right!');
  expect(student.has('Hand in')).toBe(true);
  await student.reload();
  expect([await student.code(), student.notice()]).toEqual(['right!', '']);
  await until(() => expect(student.result()).toBe('pass'));

  await student.open(await student.handIn());
  expect(student.progress(PAGE)).toEqual(['Done']);
});

test('a changed assignment keeps the work, and its new tests wait for Run', async () => {
  const student = await openCourse(ASSIGNMENT);
  await student.type('mine');
  const changed = pageOf({ ...assignmentIn(ASSIGNMENT.split('=')[1]), tests: 'other' });
  await student.open(`assignment=${changed.exercise.assignment.packed}`);
  expect([await student.code(), student.has('Run')]).toEqual(['mine', true]);
});

test('a hand-in says whose it is, and only Keep as mine brings its assignment here', async () => {
  const student = await openCourse(linkIn('hand-in-1.txt'));
  expect(student.notice()).toContain('Handed in by Zoë.');
  await student.page.press(document.querySelector(`li [data-page="${PAGE}"]`));
  expect(await student.code()).toBe('export const two = 2;');
  expect(student.has('Hand in')).toBe(false);
  await student.press('Run');
  await student.open('course');
  expect(student.progress(PAGE)).toEqual([]);

  await student.open(linkIn('hand-in-1.txt'));
  await student.press('Keep as mine', 'Keep it');
  expect(student.progress(PAGE)).toEqual(['Begun']);
  expect(await student.handIn()).not.toContain('name=');
});

test('Hand in says if there is nothing to hand in', async () => {
  const student = await openCourse(ASSIGNMENT);
  await student.press('Hand in');
  expect(student.page.texts('[role=alert]').join()).toContain('no code of yours');
});
