// No test here reads a real stub, which a student may have filled in.
import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EXTRAS } from '../../../src/model/course/exercises/extras.ts';
import { paragraphsOf, stubOf } from '../../../src/model/course/seam.ts';

test('each exercise of the checkout that is one file is a page of the course', () => {
  const names = readdirSync('test/guide/solutions').filter((name) =>
    existsSync(`test/guide/solutions/${name}/${name}.ts`),
  );
  expect(EXTRAS.map(({ name }) => name).sort()).toEqual(names.sort());
});

test.each([
  ['/** One line. */\nexport {};', ['One line.']],
  ['/**\n * One\n * two.\n *\n * Three.\n */\nexport {};', ['One two.', 'Three.']],
  ['export {};', []],
])('a stub is the starter, and its comment is the task (%#)', (stub, paragraphs) => {
  const [exercise] = EXTRAS;
  const files = { [exercise.seam.file]: stub };
  expect(stubOf(exercise, files)).toBe(stub);
  expect(paragraphsOf(exercise, files)).toEqual([...paragraphs, ...exercise.text]);
});
